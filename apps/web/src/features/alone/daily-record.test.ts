import { expect, it } from 'vitest';
import { isWorthResuming, statsOf, streakOf } from './daily-record';

const record = { '2027-12-28': 0, '2027-12-30': 3, '2027-12-31': 4, '2028-01-01': 3 };

it('keeps a streak through the year’s turn, until a day is lost or missed', () => {
  expect(streakOf(record, '2028-01-01')).toBe(3);
  expect(streakOf(record, '2028-01-02')).toBe(3);
  expect(streakOf({ ...record, '2028-01-02': 0 }, '2028-01-02')).toBe(0);
  expect(streakOf(record, '2028-01-03')).toBe(0);
});

it('counts days by their guesses, losses last, and remembers the best streak', () => {
  const stats = statsOf(record, '2028-02-01', 1);
  expect(stats).toMatchObject({ played: 4, wonPercent: 75, streak: 0, bestStreak: 3 });
  expect(stats.distribution.map(({ days }) => days)).toEqual([0, 0, 2, 1, 0, 0, 1]);
  expect(statsOf({}, '2028-02-01', 4).distribution.map(({ guesses }) => guesses)).toEqual([
    4, 5, 6, 7, 8, 9, 0,
  ]);
});

it.each([
  ['today’s word, even untouched', '2028-01-03', 0, {}, true],
  ['yesterday’s word, begun', '2028-01-02', 2, {}, true],
  ['yesterday’s word, untouched', '2028-01-02', 0, {}, false],
  ['yesterday’s word, lost', '2028-01-02', 6, { '2028-01-02': 0 }, false],
  ['an older word, begun', '2028-01-01', 2, {}, false],
])('knows whether to resume %s', (_, day, rows, counted, resumed) => {
  expect(isWorthResuming(day, rows, counted, '2028-01-03')).toBe(resumed);
});
