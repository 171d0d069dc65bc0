import type { Language, TextWords } from '@letreiro/core';
import { FUNCTION_WORDS } from './function-words';
import { LONGEST_TERM, readTerm, tidy } from './terms';

/** Endings that are function words themselves: "plant's", "chama-se". */
const ATTACHED: Record<Language, RegExp | null> = {
  'pt-BR': /-(?:[mts]e|lhes?|[nv]os|[oa]s?)$/,
  en: /['’]s$/,
  es: null,
};
/** What is left of "fazê-lo" without its pronoun is not a word. */
const CLIPPED_VERB = /[áêiíô]-l[oa]s?$/;

function countSpellings(text: string, language: Language): Map<string, number> {
  // A PDF's text comes with words broken at the ends of its lines.
  const prose = tidy(text.replace(/(?<=\p{L})-\r?\n(?=\p{Ll})/gu, ''))
    .toLowerCase()
    .replace(/(?:https?:\/\/|www\.)\S+/g, ' ');
  const counts = new Map<string, number>();
  for (const token of prose.split(/[^\p{L}\p{M}\p{N}'’-]+|--+/u)) {
    if (token.length > LONGEST_TERM || (language === 'pt-BR' && CLIPPED_VERB.test(token))) continue;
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
