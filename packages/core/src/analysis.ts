import type { Hint } from './strictness';

/** From this skill up, another guess would not have been noticeably better. */
export const GOOD_SKILL = 90;

/** The part of a row's analysis that needs no dictionary. */
export interface RowHints {
  /** What earlier rows showed and this guess went against, at most one hint per letter. */
  ignored: Hint[];
  /** The board of those hints: among the unsolved ones, the one that the guess fits best. */
  board: number;
}

/** One guess, weighed against the words that were still possible. */
export interface RowAnalysis extends RowHints {
  /** Words left on each board before the guess; 0 on a board solved earlier. */
  before: number[];
  /** Words left on each board after it; 0 once the board is solved. */
  after: number[];
  /** 0 to 100: what the guess could be expected to achieve, as a share of the best one. */
  skill: number;
  /** 0 to 100: how the marks compare with those that other answers would give. 50 is even. */
  luck: number;
  /** The spelling of a clearly better guess, if there was one and this one solved no board. */
  better: string | null;
}

/** Why a round has no skill or luck. */
export type UnjudgedReason = 'no-guesses' | 'no-dictionary' | 'unknown-answer';

/** One seat's round, with an entry in `rows` per guess. `ignoredHints` is their total. */
export type Analysis =
  | { judged: true; rows: RowAnalysis[]; ignoredHints: number; skill: number; luck: number }
  | { judged: false; rows: RowHints[]; ignoredHints: number; reason: UnjudgedReason };
