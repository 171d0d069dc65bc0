import type { BotLevel, Language } from '@letreiro/core';
import type { FinishedPlay, Play, PlayedRow } from '@letreiro/solver';

/** Which of the built-in word lists to reason over. */
export interface WordsChoice {
  language: Language;
  length: number;
}

/** What a bot knows when it is its turn: never the answer. */
export interface BotRequest extends WordsChoice, Play {
  level: BotLevel;
}

/** A bot's next guess; null when it knows no word that the rules allow. */
export interface BotGuess {
  word: string | null;
}

/** One seat's round, after the reveal. */
export type AnalysisRequest = WordsChoice & FinishedPlay;

/** Rounds under way, each with how many of its rows have been counted already. */
export interface CountRequest extends WordsChoice {
  plays: { rows: PlayedRow[]; counted: number }[];
}
