import { lettersOf, toMarks, type Mark } from '@letreiro/core';

/** "C correct, A elsewhere, …", for screen readers. */
export function spellMarks(word: string, marks: string, names: Record<Mark, string>): string {
  const letters = lettersOf(word.toUpperCase());
  return toMarks(marks)
    .map((mark, index) => `${letters[index] ?? ''} ${names[mark]}`)
    .join(', ');
}
