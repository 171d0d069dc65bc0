import type { Language, PlayedRound } from '@letreiro/core';

/** One of this seat's revealed rounds. */
export interface AnalysedRound {
  code: string;
  token: string;
  played: PlayedRound;
  /** The room's language. */
  language: Language;
}
