import type { ReportWord } from '@letreiro/core';
import { addUp, type Tally } from '../../features/report/figures';

/** How one class did on one word, over every round that had it. */
export interface Compared extends Tally {
  meanGuesses: number | null;
}

export function combine(rounds: readonly ReportWord[]): Compared {
  const tally = addUp(rounds);
  const guesses = rounds.reduce((sum, word) => sum + (word.meanGuesses ?? 0) * word.solvedBy, 0);
  return { ...tally, meanGuesses: tally.solvedBy > 0 ? guesses / tally.solvedBy : null };
}

/** A line per word, with a cell per class. Words are matched by spelling, since order can differ. */
export function compareWords(classes: readonly (readonly ReportWord[])[]) {
  const spellings = new Set(classes.flat().map(({ word }) => word));
  return Array.from(spellings, (word) => ({
    word,
    cells: classes.map((words) => combine(words.filter((other) => other.word === word))),
  }));
}
