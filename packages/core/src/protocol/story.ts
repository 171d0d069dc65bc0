import type { Award } from '../awards';

export type { Award, AwardName } from '../awards';

/** A revealed guess, with the dictionary's words that still fitted, added up over its boards. */
export interface ToldGuess {
  /** Null where shared screens do not spell it. */
  word: string | null;
  marks: string[];
  before: number;
  /** 0 once every board is solved. */
  after: number;
}

/** One seat's way through one word. */
export interface Trail {
  playerId: string;
  guesses: ToldGuess[];
}

/** A guess that stood out. */
export interface Highlight extends ToldGuess {
  playerId: string;
  word: string;
}

/** What a reveal tells besides its words. All the words of a sprint are one round. */
export interface RoundStory {
  round: number;
  /** The best boards, the best first. */
  trails: Trail[];
  best: Highlight | null;
  luckiest: Highlight | null;
}

/** A team's or a player's rank at each step of a match, or null before they had played. */
export type LeadLine = ({ team: number } | { playerId: string }) & { ranks: (number | null)[] };

/** How the lead changed. The last step is the final standings. */
export interface Lead {
  unit: 'round' | 'second';
  /** Rounds from 1 or, in a sprint, seconds played. */
  steps: number[];
  /** In the order in which they finished. */
  lines: LeadLine[];
}

/** The reply to `GET /api/v1/rooms/:code/story` and `GET /api/v1/replays/:id/story`. */
export interface Story {
  /** A room gives its latest revealed round, and a replay all of them. */
  rounds: RoundStory[];
  /** Null until the match has ended, and for a match of one step. */
  lead: Lead | null;
  /** Empty until the match has ended. */
  awards: Award[];
}

/** One entry of the reply to `GET /api/v1/rooms/:code/replays`. */
export interface PastMatch {
  match: number;
  replayId: string;
  endedAt: number;
}
