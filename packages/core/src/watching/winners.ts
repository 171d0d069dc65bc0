import { byResult, type Result } from '../points';

/** Who has won a round. Nobody wins with no points. */
export function roundWinners(finishers: readonly { id: string; result: Result }[]): string[] {
  const [best] = finishers.map(({ result }) => result).sort(byResult);
  if (!best?.points) return [];
  return finishers.filter(({ result }) => byResult(best, result) === 0).map(({ id }) => id);
}
