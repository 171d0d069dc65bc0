import { randomInt } from 'node:crypto';
import type { PublicSettings } from '@letreiro/core';
import { drawAnswers, type DailyWords } from '@letreiro/core/room';
import type { Claims } from '../store/claims';
import { lexicon } from '../words/lexicon';

const QUARTER_HOUR_MS = 15 * 60_000;

/** The date in a time zone, as YYYY-MM-DD, which is how Swedes write it. */
const dates = (timeZone: string) => new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });

/** The daily word's date, and when it turns. Every zone's midnight falls on a quarter of an hour. */
export function calendar(now: number, timeZone: string): { today: string; tomorrowAt: number } {
  const date = dates(timeZone);
  const today = date.format(now);
  let tomorrowAt = now - (now % QUARTER_HOUR_MS);
  while (date.format(tomorrowAt) === today) tomorrowAt += QUARTER_HOUR_MS;
  return { today, tomorrowAt };
}

/** Today's words for a language and board count. The first server to be asked draws them for all. */
export async function todaysWords(
  { language, length, boards }: PublicSettings,
  claims: Claims,
  now: number,
  timeZone: string,
): Promise<DailyWords> {
  const series = `${language}:${boards}`;
  const day = dates(timeZone).format(now);
  const days = await claims.dailyWords(series);
  const drawn = days.find((earlier) => earlier.day === day);
  if (drawn) return drawn;

  const timesPlayed = new Map<string, number>();
  for (const word of days.flatMap(({ answers }) => answers)) {
    timesPlayed.set(word, (timesPlayed.get(word) ?? 0) + 1);
  }
  const answers = drawAnswers(lexicon.answers(language, length), timesPlayed, boards, randomInt);
  return claims.claimDay(series, { day, answers });
}
