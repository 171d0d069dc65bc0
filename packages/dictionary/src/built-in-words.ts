import { readFileSync } from 'node:fs';
import { DICTIONARY_LENGTHS, hasDictionary, LANGUAGES, type Language } from '@letreiro/core';
import { WordTable } from './word-table';

/** The lists of one language at one length. The tables are shared by all callers: only read them. */
export interface BuiltInWords {
  /** Every word that may be guessed. */
  readonly guesses: WordTable;
  /** The common words that answers are drawn from; each is also a guess. */
  readonly answers: WordTable;
  /** Guesses, of any length, that shared screens do not spell out. */
  readonly masked: WordTable;
}

const LISTS = new URL('../lists/', import.meta.url);

const loaded: Partial<Record<string, WordTable>> = {};

function readList(path: string, table: WordTable): WordTable {
  for (const word of readFileSync(new URL(path, LISTS), 'utf8').split('\n')) table.add(word);
  return table;
}

function list(language: Language, name: string, length?: number): WordTable {
  const path = `${language}/${name}.txt`;
  return (loaded[path] ??= readList(path, new WordTable({ language, length })));
}

/**
 * The lists that ship with Letreiro. Each is read when first needed, and then kept.
 * @throws RangeError for a language or a length that has no list.
 */
export function builtInWords(language: Language, length: number): BuiltInWords {
  if (!LANGUAGES.includes(language) || !hasDictionary(length)) {
    throw new RangeError(
      `There is no ${language} list of ${length} letters: there are ` +
        `${LANGUAGES.join(', ')} lists of ${DICTIONARY_LENGTHS.join(', ')} letters.`,
    );
  }
  return {
    guesses: list(language, `guesses-${length}`, length),
    answers: list(language, `answers-${length}`, length),
    masked: list(language, 'masked'),
  };
}
