import type { WordSet } from './word-set';

/** Hitting the answer saves a whole try, and a late try reveals about this much. */
export const WIN_BITS = 2;

/** A guess (a key) and what it is worth. */
export interface RankedGuess {
  key: string;
  worth: number;
}

/** What a guess is expected to achieve, in bits, given the candidates of each unsolved board. */
export function worth(guess: string, boards: readonly WordSet[]): number {
  let total = 0;
  for (const candidates of boards) {
    const { bits, chance } = candidates.weigh(guess);
    total += bits + WIN_BITS * chance;
  }
  return total;
}

/** Sums of logarithms that are equal on paper differ by rounding. */
const ROUNDING = 1e-9;

/** The `count` guesses worth most, best first, earlier ones winning ties. None is worthless. */
export function rank(
  guesses: readonly string[],
  count: number,
  worthOf: (guess: string) => number,
): RankedGuess[] {
  const best: RankedGuess[] = [];
  let bar = 0;
  for (const key of guesses) {
    const found = worthOf(key);
    if (found <= bar + ROUNDING) continue;
    const place = best.findLastIndex((other) => other.worth + ROUNDING >= found) + 1;
    best.splice(place, 0, { key, worth: found });
    best.splice(count);
    bar = best[count - 1]?.worth ?? 0;
  }
  return best;
}
