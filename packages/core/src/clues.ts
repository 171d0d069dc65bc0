import type { Language } from './languages';
import { toKey, toSpelling } from './letters';

/** Whether a clue spells its answer in whole words, whatever their accents and the gaps between them. */
export function givesAway(clue: string, answer: string, language: Language): boolean {
  const key = toKey(answer, language);
  if (key === null) return false;
  const words = (clue.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => toKey(word, language) ?? word);
  return new RegExp(` ${[...key].join(' ?')} `).test(` ${words.join(' ')} `);
}

/** A clue with a blank wherever it spells its answer. */
export function withAnswerBlanked(clue: string, answer: string, language: Language): string {
  const key = toKey(answer, language) ?? '';
  // Words and what stands between them, in turns.
  const pieces = clue.split(/([\p{L}\p{M}]+)/u);
  for (let start = 1; start < pieces.length; start += 2) {
    for (let end = start + 1; end <= pieces.length; end += 2) {
      const spelt = pieces.slice(start, end).join('');
      const letters = toKey(spelt, language);
      if (letters === null || !key.startsWith(letters)) break;
      // In a short word an accent makes another word altogether: "nó" is not in "no cadarço".
      if (letters === key && (key.length > 3 || toSpelling(spelt) === toSpelling(answer)))
        pieces.splice(start, end - start, '_____');
    }
  }
  return pieces.join('');
}
