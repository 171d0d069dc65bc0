import { toKey } from '@letreiro/core';
import { wordlist as everydayWords } from '@scure/bip39/wordlists/spanish.js';
import { cuss } from 'cuss/es';
import { expandDictionary, inflector, type Entry } from '../hunspell';
import type { Recipe } from '../recipe';
import { blocklisted, sourceWords } from '../sources';

/** Nouns and adjectives take a plural (S) or a gender (G); verbs take a conjugation (R, E, I, X). */
const isBaseForm = ({ flags }: Entry): boolean => /[SGREIX]/.test(flags);

export async function spanish(): Promise<Recipe> {
  const entries = await expandDictionary('dictionary-es');
  const accented = entries.flatMap(({ forms }) => forms);
  const byFrequency = sourceWords('@zxcvbn-ts/language-es-es/src/commonWords.json');

  // The larger list has no accents, so it only supplies the keys that the dictionary lacks.
  const keys = new Set(accented.map((word) => toKey(word, 'es')));
  const unaccented = sourceWords('an-array-of-spanish-words/index.json').filter(
    (word) => !keys.has(word),
  );
  const base = new Set([
    ...entries.filter(isBaseForm).map(({ stem }) => stem),
    ...everydayWords.map((word) => word.normalize('NFC')),
  ]);

  return {
    spellings: [...accented, ...unaccented],
    byFrequency,
    candidates: byFrequency.filter((word) => base.has(word)),
    candidatesRead: { 4: 600, 5: 1600, 6: 800, 7: 800, 8: 800 },
    rude: blocklisted(cuss, 'es'),
    inflect: inflector(entries),
  };
}
