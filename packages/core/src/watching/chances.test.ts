import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, steps } from '../../test/random-play';
import { match, Table } from '../../test/table';
import { bandOf, chancesOf } from '.';

const ODDS = { spectatorsSee: 'odds' };
const answerIn = ({ room }) => room.match.puzzles[0][0].answers[0];

test('counts fall in five bands', () => {
  expect([1, 2, 3, 10, 11, 50, 51, 250, 251].map(bandOf)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4]);
});

test('chances start even, and then favour whoever has fewer words left', () => {
  const [table, ana, bia] = match(ODDS, 'Ana', 'Bia');
  for (const chance of chancesOf(table.view()).values()) expect(chance).toBeCloseTo(0.5);
  for (const player of [ana, bia]) table.guess(player, 'salao');
  const glimpses = { 1: { round: 1, left: [[3]] }, 2: { round: 1, left: [[0]] } };
  expect(chancesOf({ ...table.view(), glimpses }).get(bia.seat)).toBeGreaterThan(0.8);
});

test('one who has solved is sure to win once nobody can do it in fewer guesses', () => {
  const [table, ana, bia] = match(ODDS, 'Ana', 'Bia');
  table.guess(ana, 'salao', 'sabia', answerIn(table));
  table.guess(bia, 'salao');
  expect(chancesOf(table.view()).get(bia.seat)).toBeGreaterThan(0);
  table.guess(bia, 'sabia');
  expect([...chancesOf(table.view()).values()]).toEqual([1, 0]);
});

test.each([{}, { ...ODDS, mode: 'sprint' }])('there are no chances with %j', (settings) => {
  expect(chancesOf(match(settings, 'Ana', 'Bia')[0].view()).size).toBe(0);
});

test('whatever happens, the chances add up to 1 or, if nobody can win, to 0', () => {
  const ways = fc.constantFrom({}, { mode: 'survival' }, { boards: 4 });
  fc.assert(
    fc.property(ways, steps, (way, script) => {
      const table = new Table({ ...ODDS, ...way });
      function afterEach() {
        const chances = [...chancesOf(table.view()).values()];
        expect(chances.filter((chance) => !(chance >= 0))).toEqual([]);
        const sum = chances.reduce((a, b) => a + b, 0);
        if (sum !== 0) expect(sum).toBeCloseTo(1, 6);
      }
      play(table, script, { afterEach });
    }),
    { numRuns: 20 },
  );
});
