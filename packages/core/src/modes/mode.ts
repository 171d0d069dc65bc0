import type { Result, Score } from '../points';

/** What a mode ranks. */
export interface Contender {
  score: Score;
  /** The round that put this seat out; absent while it is in. */
  outAfter?: number;
}

/** A ranked seat's result in the round that has just ended. */
export interface Finisher {
  id: string;
  result: Result;
}

/** What tells one way of playing from another. */
export interface Mode {
  /** Whether a seat moves on as soon as it finishes a word, under one clock for the whole match. */
  ownPace: boolean;
  /** Whether missing a whole round puts a seat out, so that a latecomer cannot compete. */
  needsEveryRound: boolean;
  /** The seats that a round puts out. */
  putOut: (finishers: readonly Finisher[]) => string[];
  /** Whether the match ends with this round. */
  isOver: (after: { roundsLeft: number; wereIn: number; stillIn: number }) => boolean;
  /** Negative when `a` ranks above `b`, and 0 when they share a rank. */
  compare: (a: Contender, b: Contender) => number;
}

/** Most points, then fewest guesses, then least time. */
export const byPoints = (a: Score | Result, b: Score | Result): number =>
  b.points - a.points || a.guesses - b.guesses || a.timeMs - b.timeMs;
