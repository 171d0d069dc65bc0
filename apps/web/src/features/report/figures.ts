import type { ReportWord } from '@letreiro/core';
import { formatSeconds } from '../../ui/signboard/Clock';

export type Tally = Pick<ReportWord, 'playedBy' | 'solvedBy'>;

/** Stands in a cell that has no figure. */
export const NONE = '–';

export const addUp = (words: readonly Tally[]): Tally => ({
  playedBy: words.reduce((sum, { playedBy }) => sum + playedBy, 0),
  solvedBy: words.reduce((sum, { solvedBy }) => sum + solvedBy, 0),
});

export const percentSolved = ({ playedBy, solvedBy }: Tally): string =>
  playedBy > 0 ? `${Math.round((100 * solvedBy) / playedBy)}%` : NONE;

export const formatTime = (ms: number | null): string =>
  ms === null ? NONE : formatSeconds(Math.round(ms / 1000));

const MOST_LISTED = 8;

/** The first of some words, and how many more there are. The spreadsheets have them all. */
export const someOf = (words: readonly string[]): string =>
  words
    .slice(0, MOST_LISTED)
    .concat(words.length > MOST_LISTED ? `+${words.length - MOST_LISTED}` : [])
    .join(', ');
