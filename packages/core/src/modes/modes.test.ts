import { expect, test } from 'vitest';
import { match } from '../../test/table';
import { standings } from '../ranking';

const LIST = ['corda', 'cabra', 'termo'];
const ranking = (table) => {
  const { players, room } = table.view();
  return standings(players, room.settings.mode).map(({ rank, player }) => `${rank} ${player.name}`);
};
const whoIsOut = (table) =>
  table.view().players.flatMap((p) => (p.outAfter === undefined ? [] : p.name));

test('race: equals share a rank and are listed by name', () => {
  const [table, zeca, erica, bia] = match({ words: ['corda'] }, 'Zeca', 'Érica', 'Bia');
  for (const seat of [zeca, erica]) table.guess(seat, 'corda');
  table.guess(bia, 'cabra', 'corda');
  expect(ranking(table)).toEqual(['1 Érica', '1 Zeca', '3 Bia']);
});

test('sprint: each goes at their own pace, most solved wins, and nothing is told until the end', () => {
  const [table, ana, bia] = match({ mode: 'sprint', words: LIST }, 'Ana', 'Bia');
  const misses = ['carro', 'barro', 'porta', 'turno', 'curva'];
  table.guess(ana, ...misses, 'corda', ...misses, 'cabra');
  table.send(bia, 'give-up');
  table.guess(bia, 'cabra');
  expect([ana, bia].map((seat) => table.view(seat).me.play.round)).toEqual([3, 3]);
  expect(JSON.stringify(table.view(bia))).not.toContain('corda');
  table.wait(180);
  expect(ranking(table)).toEqual(['1 Ana', '2 Bia']);
  expect(table.view().room.reveal.map(({ solvedBy }) => solvedBy)).toEqual([1, 2, 0]);
  table.host('start');
  expect(table.view().room.round).toBe(4);
});

test('survival: those who fail are out, and play on for no points', () => {
  const [table, ana, bia, caio] = match({ mode: 'survival', words: LIST }, 'Ana', 'Bia', 'Caio');
  for (const seat of [ana, bia]) table.guess(seat, 'corda');
  table.host('end');
  expect(whoIsOut(table)).toEqual(['Caio']);
  table.host('next');
  table.guess(caio, 'cabra');
  table.guess(bia, 'cabra');
  table.guess(ana, 'termo', 'cabra');
  expect(table.player(caio).result).toMatchObject({ solved: true, points: 0 });
  expect(table.phase).toBe('finished');
  expect(ranking(table)).toEqual(['1 Bia', '2 Ana', '3 Caio']);
});

test.each([
  ['the last quarter, rounded up', [1, 2, 3, 4, 5], ['D', 'E']],
  ['sparing ties', [1, 2, 3, 3, 5], ['E']],
  ['and never everybody', [1, 1, 1, 1, 1], []],
])('survival: if all solve it puts out %s', (_rule, seconds, out) => {
  const [table, ...seats] = match({ mode: 'survival', words: LIST }, ...'ABCDE');
  seats.forEach((seat, index) => {
    table.wait(seconds[index] - (seconds[index - 1] ?? 0));
    table.guess(seat, 'corda');
  });
  expect(whoIsOut(table)).toEqual(out);
});

test('survival: nobody is out if all fail, and missing a round is no way to survive it', () => {
  const [table, , , caio] = match({ mode: 'survival', words: LIST }, 'Ana', 'Bia', 'Caio');
  table.host('end');
  expect(whoIsOut(table)).toEqual([]);
  table.sit('Davi');
  table.send(caio, 'watch', { watching: true });
  table.host('next');
  table.host('end');
  expect(whoIsOut(table)).toEqual(['Caio', 'Davi']);
});

test('survival: playing on after being put out costs no place', () => {
  const [table, ana, bia, caio, davi] = match(
    { mode: 'survival', words: LIST },
    ...['Ana', 'Bia', 'Caio', 'Davi'],
  );
  for (const seat of [ana, bia]) table.guess(seat, 'corda');
  for (const seat of [caio, davi]) table.guess(seat, 'cabra');
  table.host('end');
  table.host('next');
  table.guess(caio, 'termo', 'cabra');
  table.host('end');
  expect(ranking(table)).toEqual(['1 Ana', '1 Bia', '3 Caio', '3 Davi']);
});

test('survival: a round that all the survivors sit out puts none of them out', () => {
  const [table, ana, bia] = match({ mode: 'survival', words: LIST }, 'Ana', 'Bia', 'Caio');
  for (const seat of [ana, bia]) table.guess(seat, 'corda');
  table.host('end');
  for (const seat of [ana, bia]) table.send(seat, 'watch', { watching: true });
  table.host('next');
  table.host('end');
  expect(whoIsOut(table)).toEqual(['Caio']);
});
