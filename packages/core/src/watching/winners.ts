import type { Result } from '../points';

const byResult = (a: Result, b: Result): number =>
  b.points - a.points || a.guesses - b.guesses || a.timeMs - b.timeMs;

/** Who has won a round: most points, then fewest guesses, then least time. Nobody wins with none. */
export function roundWinners(finishers: readonly { id: string; result: Result }[]): string[] {
  const [best] = finishers.map(({ result }) => result).sort(byResult);
  if (!best?.points) return [];
  return finishers.filter(({ result }) => byResult(best, result) === 0).map(({ id }) => id);
}
