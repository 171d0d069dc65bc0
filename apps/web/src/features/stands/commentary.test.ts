import { applyChanges, NO_SCORE } from '@letreiro/core';
import { expect, test } from 'vitest';
import { commentate, recap, remarksOn } from './commentary';

const viewOf = (settings = {}) => ({
  room: { phase: 'playing', round: 1, settings: { mode: 'race', boards: 1, ...settings } },
  players: ['1', '2'].map((id) => ({ id, name: id, round: 1, rows: [], score: NO_SCORE })),
});

/** What is said of the last of these updates, each a list of changes. */
function saidOf(updates, settings = {}) {
  const before = applyChanges(viewOf(settings), updates.slice(0, -1).flat());
  const remarks = remarksOn(before, applyChanges(before, updates.at(-1)));
  return remarks.map(({ playerId, kind, count }) => `${playerId} ${kind} ${count}`);
}

const rows = (...all) => all.map((marks) => [['1', marks]]);
const misses = (count) => rows(...Array(count).fill('aaaaa'));
const solves = (id, timeMs) => [[id, 'ccccc', 500, timeMs]];

test.each([
  [rows('cppaa'), '1 strong-start 3'],
  [rows('ppaaa'), '1 letters-found 2'],
  [rows('caaaa', 'acaaa'), '1 letters-placed 2'],
  [[rows('ccaaa', 'caaaa').flat()], '1 letters-placed 2'],
  [rows('caaaa', 'acccc'), '1 all-placed 5'],
  [rows('aaaaa', 'cpppp'), '1 all-letters 5'],
  [rows('ccaaa', 'aacca'), '1 one-missing 1'],
  [[...misses(4), ...rows('cccca')], '1 one-missing-last-try 1'],
  [[solves('1', 9)], '1 first-try 1'],
  [[...misses(1), solves('1', 9)], '1 first-to-solve 2'],
  [[solves('2', 5), ...misses(2), solves('1', 9)], '1 solved 3'],
  [[solves('2', 60), ...misses(1), solves('1', 9)], '1 solved 2'],
  [[solves('2', 5), ...misses(5), solves('1', 9)], '1 solved-on-last-try 6'],
])('a good move is remarked on (%#)', (updates, remark) => {
  expect(saidOf(updates)).toEqual([remark]);
});

test('nothing is said of a poor guess, of being stuck, of losing or of running out of time', () => {
  expect(saidOf(misses(5))).toEqual([]);
  expect(saidOf(rows('cccca', 'cccca'))).toEqual([]);
  expect(saidOf([...misses(5), [['1', 'cccca', 40, 9]]])).toEqual([]);
  expect(saidOf([...rows('cccca'), [{ kind: 'closed', results: [['1', 40, 9]] }]])).toEqual([]);
});

test('in a large field only a long step is remarked on', () => {
  const view = viewOf();
  view.players = Array.from({ length: 30 }, (_, seat) => ({
    ...view.players[0],
    id: (seat + 1).toString(36),
  }));
  const said = recap(applyChanges(view, rows('ppaaa', 'ccaaa', 'cccaa').flat()));
  expect(said).toMatchObject([{ kind: 'letters-placed', count: 3 }]);
});

test('with several boards it counts those solved, and speaks of letters when one is left', () => {
  expect(saidOf(rows('cccca,aaaaa'), { boards: 2 })).toEqual([]);
  expect(saidOf(rows('ccccc,aaaaa'), { boards: 2 })).toEqual(['1 boards-solved 1']);
  expect(saidOf(rows('ccccc,aaaaa', ',cccca'), { boards: 2 })).toEqual(['1 one-missing 1']);
});

test('a sprint counts words, though the solving row is gone by the time it is drawn', () => {
  const word = (id, round) => [...solves(id, 9), { kind: 'dealt', round, playerId: id }];
  const sprint = { mode: 'sprint' };
  expect(saidOf([word('1', 2)], sprint)).toEqual(['1 takes-lead 1']);
  expect(saidOf([word('1', 2), word('2', 2)], sprint)).toEqual(['2 words-solved 1']);
  expect(saidOf([word('1', 2), word('1', 3)], sprint)).toEqual(['1 words-solved 2']);
});

test('the newest remark comes first, and a new round starts afresh', () => {
  const start = viewOf();
  const first = applyChanges(start, solves('1', 5));
  const second = applyChanges(first, solves('2', 9));
  const said = commentate(commentate([], start, first), first, second);
  expect(said.map(({ playerId }) => playerId)).toEqual(['2', '1']);
  const next = applyChanges(second, [{ kind: 'dealt', round: 2 }]);
  expect(commentate(said, second, { ...next, room: { ...next.room, round: 2 } })).toMatchObject([
    { playerId: '1', kind: 'leads', count: 500 },
  ]);
});

test('someone who arrives in mid-round is told what the others were, and who leads', () => {
  const updates = [...rows('cppaa', 'cccca'), solves('2', 5), solves('1', 9)];
  let [view, said] = [viewOf(), []];
  for (const changes of updates) {
    const before = view;
    view = applyChanges(before, changes);
    said = commentate(said, before, view);
  }
  expect(said).toHaveLength(4);
  expect(recap(view)).toEqual([expect.objectContaining({ playerId: '2', kind: 'leads' }), ...said]);
});

test('passing the leader is remarked on', () => {
  expect(saidOf([solves('2', 5), [['1', 'ccccc', 600, 9]]])).toContain('1 takes-match-lead 600');
});
