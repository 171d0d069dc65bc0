import { applyChanges, NO_SCORE } from '@letreiro/core';
import { expect, test } from 'vitest';
import { commentate, remarksOn } from './commentary';

const viewOf = (settings = {}) => ({
  room: { phase: 'playing', round: 1, settings: { mode: 'race', boards: 1, ...settings } },
  players: ['0', '1'].map((id) => ({ id, name: id, round: 1, rows: [], score: NO_SCORE })),
});

/** What is said of the last of these updates, each a list of changes. */
function saidOf(updates, settings = {}) {
  const before = applyChanges(viewOf(settings), updates.slice(0, -1).flat());
  const remarks = remarksOn(before, applyChanges(before, updates.at(-1)));
  return remarks.map(({ playerId, kind, count }) => `${playerId} ${kind} ${count}`);
}

const rows = (...all) => all.map((marks) => [['0', marks]]);
const misses = (count) => rows(...Array(count).fill('aaaaa'));
const solves = (id, timeMs) => [[id, 'ccccc', 500, timeMs]];

test.each([
  [rows('cppaa'), '0 strong-start 3'],
  [rows('aaaaa', 'cpppp'), '0 all-letters 5'],
  [rows('ccaaa', 'aacca'), '0 one-missing 1'],
  [[...misses(4), ...rows('cccca')], '0 one-missing-last-try 1'],
  [[solves('0', 9)], '0 first-try 1'],
  [[...misses(1), solves('0', 9)], '0 first-to-solve 2'],
  [[solves('1', 5), ...misses(2), solves('0', 9)], '0 solved 3'],
  [[solves('1', 5), ...misses(5), solves('0', 9)], '0 solved-on-last-try 6'],
])('a good move is remarked on (%#)', (updates, remark) => {
  expect(saidOf(updates)).toEqual([remark]);
});

test('nothing is said of a poor guess, of being stuck, of losing or of running out of time', () => {
  expect(saidOf(misses(5))).toEqual([]);
  expect(saidOf(rows('cccca', 'cccca'))).toEqual([]);
  expect(saidOf([...misses(5), [['0', 'cccca', 40, 9]]])).toEqual([]);
  expect(saidOf([...rows('cccca'), [{ kind: 'closed', results: [['0', 40, 9]] }]])).toEqual([]);
});

test('with several boards it counts those solved, and speaks of letters when one is left', () => {
  expect(saidOf(rows('cccca,aaaaa'), { boards: 2 })).toEqual([]);
  expect(saidOf(rows('ccccc,aaaaa'), { boards: 2 })).toEqual(['0 boards-solved 1']);
  expect(saidOf(rows('ccccc,aaaaa', ',cccca'), { boards: 2 })).toEqual(['0 one-missing 1']);
});

test('a sprint counts words, though the solving row is gone by the time it is drawn', () => {
  const word = (id, round) => [...solves(id, 9), { kind: 'dealt', round, playerId: id }];
  const sprint = { mode: 'sprint' };
  expect(saidOf([word('0', 2)], sprint)).toEqual(['0 takes-lead 1']);
  expect(saidOf([word('0', 2), word('1', 2)], sprint)).toEqual(['1 words-solved 1']);
  expect(saidOf([word('0', 2), word('0', 3)], sprint)).toEqual(['0 words-solved 2']);
});

test('the newest remark comes first, and a new round starts afresh', () => {
  const start = viewOf();
  const first = applyChanges(start, solves('0', 5));
  const second = applyChanges(first, solves('1', 9));
  const said = commentate(commentate([], start, first), first, second);
  expect(said.map(({ playerId }) => playerId)).toEqual(['1', '0']);
  expect(commentate(said, second, { ...second, room: { ...second.room, round: 2 } })).toEqual([]);
});
