import type { Language } from './languages';
import { lettersOf, toKey, toSpelling } from './letters';
import { markGuess } from './marks';

export const ACCENTS = ['ignored', 'count'] as const;
/** Whether a guess needs the answer's accents and cedillas. */
export type Accents = (typeof ACCENTS)[number];

/** The settings that say how words are compared. */
export interface Orthography {
  language: Language;
  accents: Accents;
}

/**
 * A word's letters as a room compares them: its key or, where accents count, its letters as they
 * are spelt. Two words are one when these are the same. Null where {@link toKey} is.
 */
export function comparedLetters(text: string, { language, accents }: Orthography): string | null {
  const key = toKey(text, language);
  return key !== null && accents === 'count' ? lettersOf(toSpelling(text)).join('') : key;
}

/**
 * Marks a guess as a room does where accents count: by plain letters, and then a correct letter
 * whose accent or cedilla differs is near. For "maçã", MACA is `ccnn`.
 */
export function markSpelling(guess: string, answer: string, language: Language): string {
  const [typed, wanted] = [lettersOf(toSpelling(guess)), lettersOf(toSpelling(answer))];
  const marks = markGuess(toKey(guess, language) ?? '', toKey(answer, language) ?? '');
  return marks.replace(/c/g, (_, at: number) => (typed[at] === wanted[at] ? 'c' : 'n'));
}
