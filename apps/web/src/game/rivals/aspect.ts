import { triesFor, type BoardCount } from '@letreiro/core';

/** A mini board's width over its height. */
export const boardAspect = (length: number, boards: BoardCount): number =>
  (boards * (length + 0.6) - 0.3) / (triesFor(boards) + 0.3);
