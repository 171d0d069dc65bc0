import { alphabet, type Language } from './languages';

const PLAIN = /^[a-z]+$/;
/** The mark that each kind of gap shows. */
const GAPS: Partial<Record<string, Gap['mark']>> = { ' ': ' ', '-': '-', "'": "'", '’': "'" };

/** A word as it is shown: lower case, composed accents, one space, hyphen or apostrophe per gap. */
export function toSpelling(text: string): string {
  // People type a lone accent for an apostrophe: d´água.
  return text
    .replace(/[´`‘ʼ]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/\s*\p{Pd}\s*/gu, '-')
    .replace(/\s+/g, ' ');
}

/** The letters of a spelling, one per tile: its gaps are never typed or counted. */
export const lettersOf = (spelling: string): string[] =>
  [...spelling].filter((character) => !GAPS[character]);

/** A space, hyphen or apostrophe that stands before the tile at `before`. */
export interface Gap {
  before: number;
  mark: ' ' | '-' | "'";
}

/** Where a term such as "cadeia alimentar" has its fixed gaps. */
export function gapsOf(spelling: string): Gap[] {
  const gaps: Gap[] = [];
  for (let index = 0; index < spelling.length; index++) {
    const mark = GAPS[spelling.charAt(index)];
    if (mark) gaps.push({ before: index - gaps.length, mark });
  }
  return gaps;
}

/** The plain letter that a character stands for (Ç is c; in Spanish Ñ stays ñ), if any. */
export function foldLetter(character: string, language: Language): string | null {
  const letters = alphabet(language);
  const composed = character.normalize('NFC').toLowerCase();
  const forms = [composed, composed.normalize('NFD').replace(/\p{M}/gu, '')];
  return forms.find((form) => form.length === 1 && letters.includes(form)) ?? null;
}

/**
 * The key by which words are compared: plain letters, without case, accents or gaps.
 * Null when the text is empty or holds anything else, such as a digit.
 */
export function toKey(text: string, language: Language): string | null {
  if (PLAIN.test(text)) return text;
  const letters = lettersOf(toSpelling(text)).map((letter) => foldLetter(letter, language));
  return letters.length === 0 || letters.includes(null) ? null : letters.join('');
}
