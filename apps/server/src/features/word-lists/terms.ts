import { readWord, type Language } from '@letreiro/core';
import { withoutMarkup } from './markup';

/** No word comes near this, even with its numbering, so longer text is never searched. */
export const LONGEST_TERM = 120;

/** "1.", "2)", "(3)", "4 -", "a)", "IV.", or a bullet; U+F000 on is where Word's symbol bullets land. */
const MARKER =
  /^\s*(?:\(?\d{1,4}(?:\.\d{1,2})*[ºª°]?(?:\s?[.):–—-]{1,2}\s*| +(?=\p{L}))|\(?(?:[a-z]|[ivx]{2,5})(?:\)\s*|\.\s+)|\[[ x]?\]\s*|\( ?\)\s*|o\t|\*\s+|(?:[-+>·•‣⁃–—→⇒\u25a0-\u27bf\uf000-\uf0ff]|\p{Extended_Pictographic})\ufe0f?>?\s*)/iu;

export const hasMarker = (text: string): boolean => MARKER.test(text);
export const withoutMarker = (text: string): string => text.replace(MARKER, '');

/** Text on one line, with single spaces and nothing invisible. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

export const countWords = (text: string): number =>
  tidy(text.slice(0, 4 * LONGEST_TERM)).split(' ').length;

/** A note in brackets, the other gender's ending or a drawing: "nube (f.)", "frío/a", "gato 🐱". */
const NOTE =
  /\([^()]*\)|\[[^[\]]*\]|\/-?(?:[ao]s?|es)(?!\p{L})| \p{Extended_Pictographic}[^\p{L}\p{N}]*$/gu;

/** The word in a cell without what surrounds it: numbering, quotes, markup, a note, a full stop. */
export const bareWord = (cell: string): string =>
  tidy(withoutMarker(tidy(withoutMarkup(cell.slice(0, 4 * LONGEST_TERM)))).replace(NOTE, ''))
    .slice(0, LONGEST_TERM)
    .replace(/^[\s"'“‘«*_¿¡]+|[\s"'”’»*_.,;:!?–—-]+$/g, '');

/** The spelling and key of a bare word, or why it cannot be played. */
export const readTerm = (text: string, language: Language): ReturnType<typeof readWord> =>
  text.length >= LONGEST_TERM ? { reason: 'too-long' } : readWord(text, language);
