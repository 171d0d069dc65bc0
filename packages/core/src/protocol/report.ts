import type { UnjudgedReason } from '../analysis';
import type { Result, Score } from '../points';
import type { BotLevel, PublicSettings } from '../settings';
import type { MistakeKind } from '../spelling/confusions';
import type { CountedMisspelling } from '../views/spelling';

/** What the solver makes of one play, or of all of a seat's. */
export interface ReportSkill {
  /** 0 to 100. Null when `unjudged` says why. */
  skill: number | null;
  /** Null while pending. */
  ignoredHints: number | null;
  /** `pending`: the solver has not got to it yet, so ask again. */
  unjudged?: UnjudgedReason | 'pending';
}

/** An accepted guess. */
export interface ReportRow {
  /** Null where it is rude, unless the host is a teacher. */
  word: string | null;
  /** By board. */
  marks: string[];
}

/** One seat's go at one revealed round. */
export interface ReportPlay extends Result, ReportSkill {
  /** Counts from 1 in each match. */
  round: number;
  /** One per board. */
  answers: string[];
  /** Spellings that were not accepted as words. */
  refused: string[];
  rows: ReportRow[];
  /** The guesses, accepted or refused, that were wrong spellings of an answer. */
  misspellings: string[];
  /** How many letters the teacher revealed to this seat, alone or with the class. */
  lettersRevealed: number;
}

/** A seat, with the sum of its plays. Its partners are credited with the same figures. */
export interface ReportPlayer extends Score, ReportSkill {
  id: string;
  name: string;
  partners: string[];
  /** Equals share a rank. Null for a seat that could know the answers. */
  rank: number | null;
  team: number | null;
  bot: BotLevel | null;
  /** The round that put it out of a survival match. */
  outAfter: number | null;
  plays: ReportPlay[];
}

/** One answer of one round, over the people who played it: no bots, and nobody unranked. */
export interface ReportWord {
  round: number;
  word: string;
  clue: string | null;
  /** Every name on a seat counts. A shared board counts once. */
  playedBy: number;
  solvedBy: number;
  /** Over those who solved it; null if nobody did. */
  meanGuesses: number | null;
  meanTimeMs: number | null;
  /** The round's points, over those who played it. */
  meanPoints: number | null;
  /** The round was cut short, and counts only for those who had finished it. */
  interrupted: boolean;
  /** Most tried first. */
  refused: { word: string; count: number }[];
}

/** One kind of spelling mistake, over the people who played: no bots, and nobody unranked. */
export interface ReportMistake {
  kind: MistakeKind;
  /** How many guesses had it. */
  count: number;
  /** How many seats made it. */
  seats: number;
  /** Up to five, the commonest first. */
  examples: CountedMisspelling[];
}

/** A team's total. Teams count from 0. */
export interface ReportTeam {
  team: number;
  rank: number;
  points: number;
}

/** The revealed rounds of one match. */
export interface Report {
  code: string;
  settings: PublicSettings;
  /** Counts from 1; 0 before the first match. */
  match: number;
  /** How many matches the room has had. */
  matches: number;
  /** In ISO 8601. */
  startedAt: string | null;
  /** Null until the match ends. */
  duration: { hours: number; minutes: number; ms: number } | null;
  /** In the order of the standings. */
  players: ReportPlayer[];
  teams: ReportTeam[];
  /** In the order of play. */
  words: ReportWord[];
  /** Up to five words that somebody missed, the least solved first. */
  hardest: ReportWord[];
  /** The kinds that most seats made come first. */
  mistakes: ReportMistake[];
}
