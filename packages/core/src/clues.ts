import type { Language } from './languages';
import { toKey } from './letters';

/** Whether a clue spells its answer in whole words, whatever their accents and the gaps between them. */
export function givesAway(clue: string, answer: string, language: Language): boolean {
  const key = toKey(answer, language);
  if (key === null) return false;
  const words = (clue.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => toKey(word, language) ?? word);
  return new RegExp(` ${[...key].join(' ?')} `).test(` ${words.join(' ')} `);
}
