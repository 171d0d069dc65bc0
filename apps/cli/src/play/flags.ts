import type { Language } from '@letreiro/core';

export interface PlayOptions {
  language: Language;
  length?: number;
  word?: string;
  words?: string;
  position?: number;
  only?: boolean;
  anyGuess?: boolean;
}
