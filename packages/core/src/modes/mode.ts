import type { Result } from '../points';
import type { RankOrder } from './figures';

/** A ranked seat's result in the round that has just ended. */
export interface Finisher {
  id: string;
  result: Result;
}

/** What tells one way of playing from another. */
export interface Mode extends RankOrder {
  /** Whether a seat moves on as soon as it finishes a word, under one clock for the whole match. */
  ownPace: boolean;
  /** Whether missing a whole round puts a seat out, so that a latecomer cannot compete. */
  needsEveryRound: boolean;
  /** The seats that a round puts out. */
  putOut: (finishers: readonly Finisher[]) => string[];
  /** Whether the match ends with this round. */
  isOver: (after: { roundsLeft: number; wereIn: number; stillIn: number }) => boolean;
}
