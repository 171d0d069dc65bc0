import { createStore, isRecord } from '../../platform/store';

/** The seat on which a daily word was played to its end, which is how a club learns the result. */
export interface DailySeat {
  day: string;
  language: string;
  boards: number;
  code: string;
  token: string;
}

const isDailySeat = (stored: unknown): stored is DailySeat =>
  isRecord(stored) &&
  typeof stored.boards === 'number' &&
  [stored.day, stored.language, stored.code, stored.token].every(
    (field) => typeof field === 'string',
  );

/** This browser's seats of the last day on which it finished a daily word. */
export const dailySeats = createStore('daily-seats', (stored) =>
  Array.isArray(stored) ? stored.filter(isDailySeat) : [],
);

/** A word's first seat stands. */
export const keepDailySeat = (seat: DailySeat): void =>
  dailySeats.update((seats) => {
    const current = seats.filter(({ day }) => day >= seat.day);
    return current.some((kept) => isSameWord(kept, seat)) ? current : [...current, seat];
  });

type DailyWord = Pick<DailySeat, 'day' | 'language' | 'boards'>;

export const isSameWord = (a: DailyWord, b: DailyWord): boolean =>
  a.day === b.day && a.language === b.language && a.boards === b.boards;
