import { byPoints, type Mode } from './mode';

/** One clock and one sequence of words, which each seat goes through at its own pace. */
export const sprint: Mode = {
  ownPace: true,
  needsEveryRound: false,
  putOut: () => [],
  isOver: () => true,
  compare: (a, b) => b.score.solved - a.score.solved || byPoints(a.score, b.score),
};
