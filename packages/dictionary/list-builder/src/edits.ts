import { readFileSync } from 'node:fs';
import { DICTIONARY_LENGTHS, hasDictionary, toKey, toSpelling } from '@letreiro/core';
import type { Language } from '@letreiro/core';

/** Corrections to one list. */
export interface Edit {
  added: string[];
  removed: string[];
}

export type Edits = Record<'guesses' | 'answers' | 'masked', Edit>;

/** Whether a spelling can be in a list: lower-case letters only, and a length that is played. */
export const isPlayable = (word: string, language: Language): boolean =>
  hasDictionary(word.length) && /^\p{Ll}+$/u.test(word) && toKey(word, language) !== null;

function readWords(language: Language, name: string): string[] {
  const file = `edits/${language}/${name}.txt`;
  const lines = readFileSync(new URL(`../${file}`, import.meta.url), 'utf8').split('\n');
  const words = lines
    .filter((line) => !line.startsWith('#'))
    .map(toSpelling)
    .filter((word) => word !== '');
  const misfit = words.find((word) => !isPlayable(word, language));
  if (misfit !== undefined) {
    const lengths = DICTIONARY_LENGTHS.join(', ');
    throw new Error(`${file}: "${misfit}" is not one word of ${lengths} letters`);
  }
  return words;
}

/** The additions and removals of a language, from its folder under `edits`. */
export function readEdits(language: Language): Edits {
  const read = (list: keyof Edits): Edit => ({
    added: readWords(language, `${list}-added`),
    removed: readWords(language, `${list}-removed`),
  });
  return { guesses: read('guesses'), answers: read('answers'), masked: read('masked') };
}
