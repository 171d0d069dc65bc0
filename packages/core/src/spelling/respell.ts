import type { Language } from '../languages';
import { foldLetter, lettersOf } from '../letters';
import { accentedLetters } from './accented-letters';

/**
 * A word with its accents put right as far as one board's rows tell: a correct letter is kept, and
 * a near one gives way to the next form that has not been tried. Null if there is no such form.
 */
export function respell(
  word: string,
  rows: readonly { word: string; marks: string }[],
  language: Language,
): string | null {
  const { usual, rare } = accentedLetters(language);
  const letters = lettersOf(word).map((letter, at) => {
    const plain = foldLetter(letter, language) ?? letter;
    const marked = (mark: string) =>
      rows.flatMap((row) => (row.marks[at] === mark ? (lettersOf(row.word)[at] ?? []) : []));
    return [...marked('c'), letter, plain, ...usual, ...rare].find(
      (form) => foldLetter(form, language) === plain && !marked('n').includes(form),
    );
  });
  return letters.includes(undefined) ? null : letters.join('');
}
