import { byPoints, type Contender, type Finisher, type Mode } from './mode';

/** The last quarter, rounded up, sparing whoever is level with a seat that stays. */
function lastQuarter(finishers: readonly Finisher[]): Finisher[] {
  const sorted = [...finishers].sort((a, b) => byPoints(a.result, b.result));
  const lastToStay = sorted[sorted.length - Math.ceil(sorted.length / 4) - 1];
  return lastToStay ? sorted.filter(({ result }) => byPoints(lastToStay.result, result) < 0) : [];
}

const lasted = ({ outAfter }: Contender): number => outAfter ?? Number.MAX_SAFE_INTEGER;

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
  // Guesses and time go on counting for those who are out, and playing on must cost them no place.
  compare: (a, b) =>
    lasted(b) - lasted(a) ||
    (a.outAfter === undefined ? byPoints(a.score, b.score) : b.score.points - a.score.points),
};
