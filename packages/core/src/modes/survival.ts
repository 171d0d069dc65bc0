import type { Result } from '../points';
import { orderBy } from './figures';
import type { Finisher, Mode } from './mode';

/** Most points, then fewest guesses, then least time. */
const byPoints = (a: Result, b: Result): number =>
  b.points - a.points || a.guesses - b.guesses || a.timeMs - b.timeMs;

/** The last quarter, rounded up, sparing whoever is level with a seat that stays. */
function lastQuarter(finishers: readonly Finisher[]): Finisher[] {
  const sorted = [...finishers].sort((a, b) => byPoints(a.result, b.result));
  const lastToStay = sorted[sorted.length - Math.ceil(sorted.length / 4) - 1];
  return lastToStay ? sorted.filter(({ result }) => byPoints(lastToStay.result, result) < 0) : [];
}

/** Each round puts out those who failed or, if all solved, the last quarter; never everybody. */
export const survival: Mode = {
  ownPace: false,
  needsEveryRound: true,
  putOut(finishers) {
    const failed = finishers.filter(({ result }) => !result.solved);
    if (failed.length === finishers.length) return [];
    return (failed.length > 0 ? failed : lastQuarter(finishers)).map(({ id }) => id);
  },
  isOver: ({ roundsLeft, wereIn, stillIn }) => roundsLeft === 0 || (wereIn > 1 && stillIn === 1),
  ...orderBy('lasted', 'points', 'guesses', 'timeMs'),
};
