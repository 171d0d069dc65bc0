/**
 * `c` correct, `p` present elsewhere, `a` absent. Only where accents count, `n` near: the right
 * letter in its place, with another accent or cedilla.
 */
export type Mark = 'c' | 'n' | 'p' | 'a';

/** A guess on one board: its key, and one {@link Mark} per letter. */
export interface MarkedGuess {
  key: string;
  marks: string;
}

/**
 * Marks a guess against an answer, both as keys of one length. Correct letters come first; the
 * others are present from left to right while unmatched copies remain.
 */
export function markGuess(guess: string, answer: string): string {
  const unmatched = answer.split('').filter((letter, index) => letter !== guess[index]);
  return guess
    .split('')
    .map((letter, index): Mark => {
      if (letter === answer[index]) return 'c';
      const copy = unmatched.indexOf(letter);
      if (copy < 0) return 'a';
      unmatched.splice(copy, 1);
      return 'p';
    })
    .join('');
}

/** A string of marks as a typed list. */
export const toMarks = (marks: string): Mark[] =>
  [...marks].map((mark) => (mark === 'c' || mark === 'n' || mark === 'p' ? mark : 'a'));

/** The marks that a guess would have had if accents were ignored. */
export const plainMarks = (marks: string): string => marks.replaceAll('n', 'c');

/** Whether these marks are those of the answer itself. */
export const isSolved = (marks: string): boolean => /^c+$/.test(marks);

/** How many positions of one board were correct in at least one row. */
export function positionsFound(rows: readonly string[]): number {
  const found = rows.flatMap((marks) => [...marks].flatMap((mark, at) => (mark === 'c' ? at : [])));
  return new Set(found).size;
}

const WORTH: Record<Mark, number> = { a: 0, p: 1, n: 2, c: 3 };

/** What the keyboard shows: the best mark that each letter has had on one board. */
export function keyMarks(rows: readonly MarkedGuess[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { key, marks } of rows) {
    toMarks(marks).forEach((mark, index) => {
      const letter = key.charAt(index);
      if (WORTH[mark] >= WORTH[best.get(letter) ?? 'a']) best.set(letter, mark);
    });
  }
  return best;
}
