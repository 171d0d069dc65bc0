import { byResult } from '../points';
import { orderBy } from './figures';
import type { Finisher, Mode } from './mode';

/** The last quarter, rounded up, sparing whoever is level with a seat that stays. */
function lastQuarter(finishers: readonly Finisher[]): Finisher[] {
  const sorted = [...finishers].sort((a, b) => byResult(a.result, b.result));
  const lastToStay = sorted[sorted.length - Math.ceil(sorted.length / 4) - 1];
  return lastToStay ? sorted.filter(({ result }) => byResult(lastToStay.result, result) < 0) : [];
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
