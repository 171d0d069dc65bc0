import { orderBy } from './figures';
import type { Mode } from './mode';

/** One clock and one sequence of words, which each seat goes through at its own pace. */
export const sprint: Mode = {
  ownPace: true,
  needsEveryRound: false,
  putOut: () => [],
  isOver: () => true,
  ...orderBy('solved', 'points', 'guesses', 'timeMs'),
};
