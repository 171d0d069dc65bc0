import { wordlist as everydayWords } from '@scure/bip39/wordlists/portuguese.js';
import { cuss } from 'cuss/pt';
import { expandDictionary, inflector } from '../hunspell';
import type { Recipe } from '../recipe';
import { blocklisted, sourceLines, sourceWords } from '../sources';

/** Portugal's dictionary tags its entries: `gato/fplh  [CAT=nc,G=m,N=s]`. A `$` marks a form. */
const TAGGED = /^(\p{Ll}+)(?:\/\S+)?\s+\[([^$]*)\]/u;
const NOUN_OR_ADJECTIVE = /CAT=(nc|adj|a_nc)\b/;

/** Infinitives, singular nouns and adjectives. Brazil writes ê and ô for some of Portugal's é and ó. */
function baseForms(): Set<string> {
  const words = sourceLines('dictionary-pt-pt/index.dic').flatMap((line) => {
    const [, word = '', tags = ''] = TAGGED.exec(line) ?? [];
    const isBase = tags.includes('T=inf') || (NOUN_OR_ADJECTIVE.test(tags) && !/N=p/.test(tags));
    return isBase ? [word, word.replace('é', 'ê').replace('ó', 'ô')] : [];
  });
  return new Set([...words, ...everydayWords]);
}

export async function portuguese(): Promise<Recipe> {
  const entries = await expandDictionary('dictionary-pt');
  const spellings = entries.flatMap(({ forms }) => forms);
  const byFrequency = sourceWords('@zxcvbn-ts/language-pt-br/src/commonWords.json');

  const valid = new Set(spellings);
  const base = baseForms();
  const inUse = new Set(byFrequency);
  const names = new Set(sourceWords('@zxcvbn-ts/language-pt-br/src/firstnames.json'));
  const conjugations = new Set(
    entries
      .filter(({ stem }) => /[aei]r$/.test(stem) && base.has(stem) && inUse.has(stem))
      .flatMap(({ stem, forms }) => forms.filter((form) => form !== stem)),
  );
  // "Jogo" is also a verb form and "rosa" a name: a plural in use shows that the noun is too.
  const isDoubtful = (word: string) =>
    (conjugations.has(word) || names.has(word)) && /[aeo]$/.test(word) && !inUse.has(`${word}s`);

  return {
    spellings,
    byFrequency,
    candidates: byFrequency.filter(
      (word) => valid.has(word) && base.has(word) && !isDoubtful(word),
    ),
    candidatesRead: { 4: 600, 5: 1600, 6: 800, 7: 800, 8: 800 },
    rude: blocklisted(cuss, 'pt'),
    inflect: inflector(entries),
  };
}
