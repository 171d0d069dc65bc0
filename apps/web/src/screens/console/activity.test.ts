import { DEFAULT_SETTINGS, NO_SCORE } from '@letreiro/core';
import { expect, test } from 'vitest';
import { activityOf } from './activity';

const room = (mode = 'race') => ({ phase: 'playing', settings: { ...DEFAULT_SETTINGS, mode } });
const seat = (marks, more = {}) => ({
  round: 1,
  score: NO_SCORE,
  rows: marks.map((row) => [row]),
  ...more,
});

test('a pupil with no guess is stuck only once the round has run for a while', () => {
  expect(activityOf(seat([]), room(), false)).toBe('playing');
  expect(activityOf(seat([]), room(), true)).toBe('silent');
});

test('the empty board after a solved word of a sprint is not silence', () => {
  const score = { ...NO_SCORE, solved: 1, guesses: 2 };
  expect(activityOf(seat([], { score }), room('sprint'), true)).toBe('playing');
});

test.each([
  [['caaaa', 'caaaa', 'caaaa'], 'playing'],
  [['caaaa', 'caaaa', 'caaaa', 'caaaa'], 'circling'],
  [['caaaa', 'caaaa', 'caaaa', 'ccaaa'], 'playing'],
  [['aaaaa', 'caaaa', 'ccaaa', 'cccaa', 'cccca'], 'last-try'],
])('the rows %j read as %s', (marks, activity) => {
  expect(activityOf(seat(marks), room(), true)).toBe(activity);
});

test('a pupil who has finished is never stuck', () => {
  const missed = seat(Array(6).fill('aaaaa'), { result: { solved: false } });
  expect(activityOf(missed, room(), true)).toBe('missed');
});
