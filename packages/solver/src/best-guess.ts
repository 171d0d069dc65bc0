import type { MarkedGuess } from '@letreiro/core';
import { lookAhead } from './lookahead';
import { openBoards, type Play } from './play';
import { rank, worth } from './ranking';
import type { Vocabulary } from './vocabulary';
import { allowedAfterAll, fittingAll, type WordSet } from './word-set';

/** How many guesses are played out. The opening is by far the dearest to search. */
const WIDTH = { opening: 12, later: 20 };

/** The answers that fit a board's rows or, once none does, the rarer words that do. */
export function candidatesOf(words: Vocabulary, rows: readonly MarkedGuess[]): WordSet {
  const everyday = fittingAll(words.everyday, rows);
  return everyday.size > 0 ? everyday : fittingAll(words.all, rows);
}

/** The candidates of each unsolved board that has any, the board with fewest first. */
export const openCandidates = (words: Vocabulary, { rows }: Play): WordSet[] =>
  openBoards(rows)
    .map((board) => candidatesOf(words, board.rows))
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.size - b.size);

/** The words of a set that the strictness allows next. It only ever applies to a single board. */
export const allowedIn = (guesses: WordSet, { rows, strictness }: Play): WordSet =>
  allowedAfterAll(guesses, openBoards(rows)[0]?.rows ?? [], strictness);

/** The key of the best guess among a pool and the candidates; null when no known word fits. */
export function chooseBest(words: Vocabulary, pool: WordSet, play: Play): string | null {
  const boards = openCandidates(words, play);
  const [candidates] = boards;
  if (!candidates) return null;
  // A known answer must be played some time, and played now it informs the other boards for free.
  if (candidates.size === 1) return candidates.keys[0] ?? null;

  const allowed = allowedIn(pool, play);
  if (boards.length > 1) {
    const guesses = [...boards.flatMap(({ keys }) => keys), ...allowed.keys];
    return rank(guesses, 1, (key) => worth(key, boards))[0]?.key ?? null;
  }
  const turn = play.rows.length + 1;
  return lookAhead(
    { candidates, allowed: () => allowed, strictness: play.strictness, turn },
    turn === 1 ? WIDTH.opening : WIDTH.later,
  );
}
