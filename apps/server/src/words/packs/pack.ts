import type { Language } from '@letreiro/core';

/** A themed list that is ready to play. Neither its story nor its clues name any of its words. */
export interface Pack {
  /** Unique across languages. */
  id: string;
  language: Language;
  title: string;
  story: string;
  words: { word: string; clue: string }[];
}
