import { DICTIONARY_LENGTHS } from '@letreiro/core';
import { HunspellReader } from 'hunspell-reader';
import { sourcePath } from './sources';

const LONGEST = Math.max(...DICTIONARY_LENGTHS);

/** An affix can shorten its stem (aparecer, apareço), but never by this much. */
const LONGEST_STEM = LONGEST + 4;

/** A line of a Hunspell dictionary, with the short words that its affixes make. */
export interface Entry {
  stem: string;
  flags: string;
  forms: string[];
}

/** Expands a dictionary package. Names, abbreviations and hyphenated words are left out. */
export async function expandDictionary(name: string): Promise<Entry[]> {
  const { aff, dic } = await HunspellReader.createFromFiles(
    sourcePath(`${name}/index.aff`),
    sourcePath(`${name}/index.dic`),
  );
  return dic.flatMap((line) => {
    const [stem = '', flags = ''] = line.split('/');
    if (stem.length > LONGEST_STEM || !/^\p{Ll}+$/u.test(stem)) return [];
    const forms = aff
      .applyRulesToDicEntry(line)
      .filter((form) => !form.flags.isForbiddenWord && form.word.length <= LONGEST)
      .map((form) => form.word);
    return [{ stem, flags, forms }];
  });
}

/** The inflections of a word: the forms of its entries, and its plural if it is itself a form. */
export function inflector(entries: Entry[]): (word: string) => string[] {
  const formsByStem = new Map<string, string[]>();
  for (const { stem, forms } of entries) {
    // A prefix makes another word, which is seldom rude.
    const inflections = forms.filter((form) => form.startsWith(stem.charAt(0)));
    formsByStem.set(stem, [...(formsByStem.get(stem) ?? []), ...inflections]);
  }
  return (word) => [`${word}s`, ...(formsByStem.get(word) ?? [])];
}
