import { brokenHints, type Analysis, type Hint } from '@letreiro/core';
import type { RowHints, UnjudgedReason } from '@letreiro/core';
import { openBoards, type PlayedRow } from './play';

/** One misused letter can break several hints. The first is the most helpful. */
const onePerLetter = (hints: Hint[]): Hint[] =>
  hints.filter((hint, index) => hints.findIndex(({ letter }) => letter === hint.letter) === index);

/** No guess can follow several boards at once, so it is held to the one that it fits best. */
export function ignoredHints(guess: string, earlier: readonly PlayedRow[]): RowHints {
  const [closest] = openBoards(earlier)
    .map(({ board, rows }) => ({
      board,
      ignored: onePerLetter(brokenHints(guess, rows, 'strict')),
    }))
    .sort((a, b) => a.ignored.length - b.ignored.length);
  return closest ?? { board: 0, ignored: [] };
}

export const countIgnored = (rows: readonly RowHints[]): number =>
  rows.reduce((sum, { ignored }) => sum + ignored.length, 0);

/** What can be said of a round without word lists: the hints that were ignored. */
export function unjudged(played: readonly PlayedRow[], reason: UnjudgedReason): Analysis {
  const rows = played.map(({ key }, row) => ignoredHints(key, played.slice(0, row)));
  return { judged: false, reason, rows, ignoredHints: countIgnored(rows) };
}
