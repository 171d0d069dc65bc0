import type { Language, TextWords } from '@letreiro/core';
import { isKnown } from './evidence';
import { FUNCTION_WORDS } from './function-words';
import { LONGEST_TERM, readTerm, tidy } from './terms';

/** Endings that are function words themselves: "plant's", "chama-se". */
const ATTACHED: Record<Language, RegExp | null> = {
  'pt-BR': /-(?:[mts]e|lhes?|[nv]os|[oa]s?)$/,
  en: /['’]s$/,
  es: null,
};
/** What is left of "fazê-lo" without its pronoun is not a word, and "don't" is two function words. */
const CLIPPED: Record<Language, RegExp | null> = {
  'pt-BR': /[áêiíô]-l[oa]s?$/,
  en: /['’](?:t|d|m|ll|re|ve)$/,
  es: null,
};
/** Endings that are words too. */
const SUFFIX = /^(?:mente|mento|less|ness|able|ship|hood)$/;
const BROKEN_WORD = /(?<![\p{L}-])([\p{L}-]{0,40}\p{L})-\r?\n-?(\p{Ll}[\p{L}-]{0,40})/gu;

/**
 * A PDF's text comes with words broken at the ends of its lines. The hyphen stays between two whole
 * words, the first a common one ("bicho-preguiça"), unless they are also written as one ("passa-tempo").
 */
function mendBreaks(text: string, language: Language): string {
  const whole = new Set(text.toLowerCase().split(/[^\p{L}-]+/u));
  const isWord = (word: string) => whole.has(word) || isKnown(word, language);
  return text.replace(BROKEN_WORD, (_, start: string, end: string) => {
    const [head, tail] = [start.toLowerCase(), end.toLowerCase()];
    const isCompound =
      whole.has(`${head}-${tail}`) ||
      head.includes('-') ||
      tail.includes('-') ||
      (!isWord(head + tail) &&
        isKnown(head, language, 'answers') &&
        isKnown(tail, language) &&
        !SUFFIX.test(tail));
    return isCompound ? `${start}-${end}` : start + end;
  });
}

function countSpellings(text: string, language: Language): Map<string, number> {
  const prose = tidy(mendBreaks(text, language))
    .toLowerCase()
    .replace(/(?:https?:\/\/|www\.)\S+/g, ' ');
  const counts = new Map<string, number>();
  for (const token of prose.split(/[^\p{L}\p{M}\p{N}'’-]+|--+/u)) {
    if (token.length > LONGEST_TERM || CLIPPED[language]?.test(token)) continue;
    const word = token.replace(/^['’-]+|['’-]+$/g, '').replace(ATTACHED[language] ?? '', '');
    if (!FUNCTION_WORDS[language].has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/**
 * The playable words of a text, by frequency and then alphabetically, without function words.
 * Spellings that play the same (sabia, sabiá) count together, under the more frequent.
 */
export function wordsInText(text: string, language: Language): TextWords {
  const byKey = new Map<string, TextWords['words'][number]>();
  for (const [spelling, count] of [...countSpellings(text, language)].sort((a, b) => b[1] - a[1])) {
    const term = readTerm(spelling, language);
    if ('reason' in term) continue;
    const seen = byKey.get(term.key) ?? { word: term.word, count: 0 };
    byKey.set(term.key, { word: seen.word, count: seen.count + count });
  }
  const alphabetical = new Intl.Collator(language);
  return {
    words: [...byKey.values()].sort(
      (a, b) => b.count - a.count || alphabetical.compare(a.word, b.word),
    ),
  };
}
