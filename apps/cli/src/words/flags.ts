import type { Language } from '@letreiro/core';

export interface WordsOptions {
  language: Language;
  length?: number;
  file?: string;
  answers?: boolean;
  trace?: boolean;
}
