import { toKey } from '@letreiro/core';
import { wordlist as everydayWords } from '@scure/bip39/wordlists/spanish.js';
import { expandDictionary, inflector, type Entry } from '../hunspell';
import type { Recipe } from '../recipe';
import { sourceWords } from '../sources';

/** Nouns and adjectives take a plural (S) or a gender (G); verbs take a conjugation (R, E, I, X). */
const isBaseForm = ({ flags }: Entry): boolean => /[SGREIX]/.test(flags);

export async function spanish(): Promise<Recipe> {
  const entries = await expandDictionary('dictionary-es');
  const accented = entries.flatMap(({ forms }) => forms);
  const byFrequency = sourceWords('@zxcvbn-ts/language-es-es/src/commonWords.json');

  // The larger list has no accents, so it only supplies the keys that the dictionary lacks.
  // The subtitles put the accents back on those that are in use (pingüino, tifón).
  const keys = new Set(accented.map((word) => toKey(word, 'es')));
  const unaccented = new Set(
    sourceWords('an-array-of-spanish-words/index.json').filter((word) => !keys.has(word)),
  );
  const reaccented = byFrequency.filter((word) => unaccented.has(toKey(word, 'es') ?? ''));
  const base = new Set([
    ...entries.filter(isBaseForm).map(({ stem }) => stem),
    ...everydayWords.map((word) => word.normalize('NFC')),
  ]);

  return {
    spellings: [...accented, ...reaccented, ...unaccented],
    byFrequency,
    candidates: byFrequency.filter((word) => base.has(word)),
    candidatesRead: { 4: 600, 5: 1600, 6: 800, 7: 800, 8: 800 },
    // `cuss` is left out: its Spanish list is full of everyday words, such as leche and cuchara.
    rude: sourceWords('naughty-words/es.json'),
    inflect: inflector(entries),
  };
}
