import { orderBy } from './figures';
import type { Mode } from './mode';

/** Everyone has the same word, round after round. */
export const race: Mode = {
  ownPace: false,
  needsEveryRound: false,
  putOut: () => [],
  isOver: ({ roundsLeft }) => roundsLeft === 0,
  ...orderBy('points', 'guesses', 'timeMs'),
};
