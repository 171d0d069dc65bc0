// How many more guesses a player will need. `npm run bench:odds` measures these tables.
import { isSolved, plainMarks, positionsFound } from '../marks';
import { marksByBoard } from '../points';
import type { Band } from '../views/glimpse';

/** By band: the share of boards that are solved by the next guess, the one after, and so on. */
const SOLVED_IN = [
  [0.68, 0.24, 0.05, 0.02, 0.01],
  [0.19, 0.48, 0.22, 0.07, 0.03, 0.01],
  [0.04, 0.35, 0.37, 0.15, 0.06, 0.03],
  [0.01, 0.19, 0.41, 0.24, 0.1, 0.05],
  [0.002, 0.09, 0.35, 0.32, 0.15, 0.088],
];
const BEFORE_ANY_GUESS = [0.001, 0.04, 0.27, 0.36, 0.2, 0.129];

/** A stand-in where no words were counted: each row, green and amber narrows the field. */
function likelyBand(rows: readonly string[]): Band {
  const ambers = rows.at(-1)?.match(/p/g)?.length ?? 0;
  const known = (positionsFound(rows.map(plainMarks)) + 0.6 * ambers) / (rows[0]?.length ?? 1);
  return Math.max(0, Math.round(4.6 - 0.95 * rows.length - 3.2 * known));
}

/**
 * The chance of solving with the next guess, the one after, and so on. The hardest board sets the
 * pace, and each other open board costs one more guess.
 */
export function outlookOf(rows: string[][], left: Band[][], boards: number): number[] {
  const bands = marksByBoard(rows).flatMap((marks, board) =>
    marks.some(isSolved) ? [] : (left[rows.length - 1]?.[board] ?? likelyBand(marks)),
  );
  const others = Math.max(0, (rows.length > 0 ? bands.length : boards) - 1);
  const hardest = SOLVED_IN[Math.max(...bands)] ?? BEFORE_ANY_GUESS;
  return [...Array<number>(others).fill(0), ...hardest];
}
