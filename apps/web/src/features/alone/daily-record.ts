import { triesFor, type BoardCount, type PublicSettings } from '@letreiro/core';
import { createStore, isRecord } from '../../platform/store';

/** Guesses by YYYY-MM-DD, with 0 for a loss. A day is a key, so it cannot be counted twice. */
export type DailyRecord = Record<string, number>;

const DAY_MS = 24 * 60 * 60_000;

const isEntry = (entry: [string, unknown]): entry is [string, number] =>
  !Number.isNaN(Date.parse(entry[0])) && Number.isInteger(entry[1]);

export const dailyRecord = ({ language, boards }: Pick<PublicSettings, 'language' | 'boards'>) =>
  createStore<DailyRecord>(`daily-results:${language}:${boards}`, (stored) =>
    Object.fromEntries(Object.entries(isRecord(stored) ? stored : {}).filter(isEntry)),
  );

const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Today's word is always resumed; yesterday's only if it was begun and has yet to be counted. */
export const isWorthResuming = (
  day: string,
  rows: number,
  record: DailyRecord,
  today: string,
): boolean => day >= today || (day === dayBefore(today) && rows > 0 && !(day in record));

function winsUpTo(record: DailyRecord, last: string): number {
  let wins = 0;
  for (let day = last; record[day]; day = dayBefore(day)) wins++;
  return wins;
}

/** Days won in a row. Today breaks it only once it has been lost. */
export const streakOf = (record: DailyRecord, today: string): number =>
  winsUpTo(record, today in record ? today : dayBefore(today));

export function statsOf(record: DailyRecord, today: string, boards: BoardCount) {
  const results = Object.values(record);
  const count = (guesses: number) => results.filter((result) => result === guesses).length;
  // Each board takes a guess of its own to solve.
  const possible = Array.from({ length: triesFor(boards) - boards + 1 }, (_, at) => at + boards);
  return {
    played: results.length,
    wonPercent: Math.round((100 * (results.length - count(0))) / (results.length || 1)),
    streak: streakOf(record, today),
    bestStreak: Math.max(0, ...Object.keys(record).map((day) => winsUpTo(record, day))),
    distribution: [...possible, 0].map((guesses) => ({ guesses, days: count(guesses) })),
  };
}
