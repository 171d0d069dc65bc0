import { lettersOf, toMarks, type Mark } from '@letreiro/core';

/** A guess with one string of marks per board, empty for a board solved earlier. */
export interface BoardRow {
  word: string;
  marks: readonly string[];
}

/** "C correct, A elsewhere, …", for screen readers. */
export function spellMarks(word: string, marks: string, names: Record<Mark, string>): string {
  const letters = lettersOf(word.toUpperCase());
  return toMarks(marks)
    .map((mark, index) => `${letters[index] ?? ''} ${names[mark]}`)
    .join(', ');
}
