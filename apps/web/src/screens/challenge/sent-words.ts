import { givesAway, LIMITS, toKey, type Language } from '@letreiro/core';

/** A word of a challenge, as its sender has typed it so far. */
export interface TypedWord {
  word: string;
  clue: string;
}

export const BLANK: TypedWord = { word: '', clue: '' };

/** The rows to send. An empty one is left out, unless there is nothing else to complain of. */
export function filled(rows: TypedWord[]): TypedWord[] {
  const typed = rows.filter(({ word, clue }) => (word + clue).trim() !== '');
  return typed.length > 0 ? typed : rows.slice(0, 1);
}

/** What stops a row from being sent, if anything. */
export function faultOf({ word, clue }: TypedWord, language: Language) {
  const { length } = toKey(word, language) ?? '';
  if (length < LIMITS.shortestWord || length > LIMITS.longestWord) return 'word';
  return givesAway(clue, word, language) ? 'clue' : null;
}
