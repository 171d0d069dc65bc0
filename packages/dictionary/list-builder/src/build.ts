import { mkdirSync, writeFileSync } from 'node:fs';
import { DICTIONARY_LENGTHS, LANGUAGES, type Language } from '@letreiro/core';
import { readEdits } from './edits';
import { makeLists } from './lists';
import { makeNames } from './names';
import { namesNotice, notices } from './notices';
import type { Recipe } from './recipe';
import { english } from './recipes/english';
import { portuguese } from './recipes/portuguese';
import { spanish } from './recipes/spanish';

const RECIPES: Record<Language, () => Recipe | Promise<Recipe>> = {
  'pt-BR': portuguese,
  en: english,
  es: spanish,
};

/** Sorted by code point, which is the same on every machine, unlike a locale's order. */
const asLines = (words: string[]): string => `${words.toSorted().join('\n')}\n`;

for (const language of LANGUAGES) {
  const edits = readEdits(language);
  const lists = makeLists(language, await RECIPES[language](), edits);

  const folder = new URL(`../../lists/${language}/`, import.meta.url);
  const write = (name: string, text: string) => writeFileSync(new URL(name, folder), text);
  mkdirSync(folder, { recursive: true });

  for (const list of ['guesses', 'answers'] as const) {
    const counts = DICTIONARY_LENGTHS.map((length) => {
      const words = lists[list].filter((word) => word.length === length);
      write(`${list}-${length}.txt`, asLines(words));
      return words.length;
    });
    console.log(`${language} ${list}: ${counts.join(' / ')}`);
  }
  write('masked.txt', asLines(lists.masked));
  console.log(`${language} masked: ${lists.masked.length}`);
  for (const [name, text] of notices(language)) write(name, text);
}

const namesFolder = new URL('../../lists/names/', import.meta.url);
mkdirSync(namesFolder, { recursive: true });
for (const [list, names] of Object.entries(makeNames())) {
  writeFileSync(new URL(`${list}.txt`, namesFolder), asLines(names));
  console.log(`${list}: ${names.length}`);
}
writeFileSync(new URL('NOTICE.txt', namesFolder), namesNotice());
