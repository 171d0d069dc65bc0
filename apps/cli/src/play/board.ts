import {
  isSolved,
  markGuess,
  toKey,
  triesFor,
  type Language,
  type MarkedGuess,
} from '@letreiro/core';

export const TRIES = triesFor(1);

/** What is to be guessed, and with which words. */
export interface Puzzle {
  language: Language;
  answer: { key: string; spelling: string };
  /** The spelling of a valid guess, or undefined for a word that is refused. */
  spell: (key: string) => string | undefined;
}

export interface Row extends MarkedGuess {
  word: string;
}

export type Refusal = 'not-letters' | 'wrong-length' | 'already-guessed' | 'not-a-word';

/** The row that a guess adds to the board, or why it is refused at no cost. */
export function judge(
  { language, answer, spell }: Puzzle,
  rows: readonly Row[],
  text: string,
): Row | Refusal {
  const key = toKey(text, language);
  if (key === null) return 'not-letters';
  if (key.length !== answer.key.length) return 'wrong-length';
  if (rows.some((row) => row.key === key)) return 'already-guessed';
  const word = key === answer.key ? answer.spelling : spell(key);
  return word === undefined ? 'not-a-word' : { key, word, marks: markGuess(key, answer.key) };
}

export const isWon = (rows: readonly Row[]): boolean => rows.some((row) => isSolved(row.marks));

export const isOver = (rows: readonly Row[]): boolean => isWon(rows) || rows.length === TRIES;
