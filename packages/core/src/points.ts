import { isSolved, plainMarks, positionsFound } from './marks';

/** How one seat did on one round. */
export interface Result {
  solved: boolean;
  guesses: number;
  timeMs: number;
  points: number;
}

/** The better result first: most points, then fewest guesses, then least time. */
export const byResult = (a: Result, b: Result): number =>
  b.points - a.points || a.guesses - b.guesses || a.timeMs - b.timeMs;

/** A seat's results added up; `solved` counts rounds. */
export interface Score {
  solved: number;
  guesses: number;
  timeMs: number;
  points: number;
}

export const NO_SCORE: Score = { solved: 0, guesses: 0, timeMs: 0, points: 0 };

/** A score with one more result in it. */
export const addResult = (score: Score, result: Result): Score => ({
  solved: score.solved + Number(result.solved),
  guesses: score.guesses + result.guesses,
  timeMs: score.timeMs + result.timeMs,
  points: score.points + result.points,
});

/** A score without a result that has been taken back. */
export const withoutResult = (score: Score, result: Result): Score => ({
  solved: score.solved - Number(result.solved),
  guesses: score.guesses - result.guesses,
  timeMs: score.timeMs - result.timeMs,
  points: score.points - result.points,
});

/** Rows hold marks per board; this gives each board its own rows, up to the one that solved it. */
export const marksByBoard = (rows: readonly (readonly string[])[]): string[][] =>
  (rows[0] ?? []).map((_, board) => rows.map((row) => row[board] ?? '').filter(Boolean));

/** Whether these rows solve every board. */
export const solvesAll = (rows: readonly (readonly string[])[]): boolean =>
  rows.at(-1)?.every((marks) => marks === '' || isSolved(marks)) ?? false;

/** The result of these rows, given the two figures that cannot be read from them. */
export const resultOf = (
  rows: readonly (readonly string[])[],
  points: number,
  timeMs: number,
): Result => ({ solved: solvesAll(rows), guesses: rows.length, timeMs, points });

function boardPoints(rows: readonly string[]): number {
  if (rows.some(isSolved)) return 100;
  // A position that was only ever near earns half.
  const halves = positionsFound(rows) + positionsFound(rows.map(plainMarks));
  return Math.floor((25 * halves) / (rows[0]?.length ?? 1));
}

/**
 * The points for a round. Time is worth less than one try, so fewer guesses always beat speed.
 * `timeLeft` is the share of the clock that remained, or 0 with no clock.
 */
export function pointsFor(
  rows: readonly (readonly string[])[],
  triesLeft: number,
  timeLeft: number,
): number {
  const boards = marksByBoard(rows).reduce((sum, board) => sum + boardPoints(board), 0);
  if (!solvesAll(rows)) return boards;
  return boards + 100 * triesLeft + Math.max(0, Math.min(99, Math.floor(100 * timeLeft)));
}
