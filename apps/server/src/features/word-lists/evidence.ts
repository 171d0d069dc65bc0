import { hasDictionary, LANGUAGES, toKey, type Language } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { FUNCTION_WORDS } from './function-words';
import { bareWord, LONGEST_TERM, readTerm } from './terms';

/** What the room's language says of a list's cells. */
export interface Evidence {
  language: Language;
  /** From 0 to 1, how much a cell looks like a word to guess rather than a clue. */
  wordiness: (cell: string) => number;
}

/** By how many words a term has, leaving out those such as "de". */
const BY_LENGTH = [1, 0.8, 0.55, 0.25];
const RELATIVES = new Set(['que', 'onde', 'donde', 'that', 'which', 'where']);

/** Whether a language's dictionary has the word. It has only those of 4 to 8 letters. */
export function isKnown(
  word: string,
  language: Language,
  list: 'guesses' | 'answers' = 'guesses',
): boolean {
  const { length } = toKey(word, language) ?? '';
  return hasDictionary(length) && builtInWords(language, length)[list].has(word);
}

function familiarity(word: string, language: Language): number {
  if (!hasDictionary(word.length)) return 0.85;
  if (isKnown(word, language)) return 1;
  // A word of another language is likely a translation; one of none, a name or a technical term.
  return LANGUAGES.some((other) => isKnown(word, other)) ? 0.4 : 0.75;
}

function judge(cell: string, language: Language): number {
  const bare = bareWord(cell);
  const term = readTerm(bare, language);
  // "H2O" cannot be played, but shows where the words are.
  if ('reason' in term) return /^(?=.*\p{L})[^\s,;:|]{1,20}$/u.test(bare) ? 0.25 : 0;
  if (/[–—]|\s-|-\s/.test(bare)) return 0.1;
  const parts = term.word.split(/[ -]/);
  const isSmall = (part = '') => parts.length > 1 && FUNCTION_WORDS[language].has(part);
  const meant = parts.filter((part) => !isSmall(part));
  const known = meant.reduce((sum, part) => sum + familiarity(part, language), 0);
  const isPhrase = term.word.includes(' ');
  if (isPhrase && /\?\s*$/.test(cell)) return 0.1;
  const signsOfProse = [
    isSmall(parts[0]) || isSmall(parts.at(-1)),
    term.word.includes('-'),
    /[.!]\s*$/.test(cell),
    parts.some((part) => RELATIVES.has(part)),
  ].filter((sign) => isPhrase && sign);
  const byLength = isPhrase ? (BY_LENGTH[meant.length - 1] ?? 0.1) : 1;
  return (known / (meant.length || 1)) * byLength * 0.6 ** signsOfProse.length;
}

/** Evidence for one file. It remembers each cell, as every candidate reading asks about the same ones. */
export function evidenceOf(language: Language): Evidence {
  const judged = new Map<string, number>();
  return {
    language,
    wordiness(cell) {
      if (cell.length > 4 * LONGEST_TERM) return 0;
      const value = judged.get(cell) ?? judge(cell, language);
      judged.set(cell, value);
      return value;
    },
  };
}
