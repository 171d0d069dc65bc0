import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { LANGUAGES } from '@letreiro/core';
import { expect, test } from 'vitest';
import { HUNSPELL, pathOf } from '../../../../../scripts/programs.js';
import { PACKS } from './index';

// The game's own lists stop at eight letters and keep one spelling per key, so they cannot judge.
const DICTIONARIES = {
  'pt-BR': { name: 'dictionary-pt', misspelt: ['Excessão', 'Onibus', 'Geléia'] },
  en: { name: 'dictionary-en', misspelt: ['Seperate', 'Rythm'] },
  es: { name: 'dictionary-es', misspelt: ['Arbol', 'Imbierno'] },
};

/** Terms of computing that the dictionaries lack. */
const JARGON = ['Recursión'];

/** Those of the words that a dictionary refuses. */
function refusedBy(name, words) {
  const dictionary = createRequire(import.meta.url)
    .resolve(name)
    .replace(/\.js$/, '');
  const refused = execFileSync(pathOf(HUNSPELL), ['-l', '-i', 'utf-8', '-d', dictionary], {
    input: words.join('\n'),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return refused.trim().split('\n');
}

test.each(LANGUAGES)('every word of a pack in %s is spelt as its dictionary has it', (language) => {
  const { name, misspelt } = DICTIONARIES[language];
  const words = PACKS.filter((pack) => pack.language === language)
    .flatMap((pack) => pack.words)
    .flatMap(({ word }) => word.split(/[ -]/))
    // A pack is in lower case, and Hunspell wants a capital on a name.
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .filter((word) => !JARGON.includes(word));
  expect(refusedBy(name, [...words, ...misspelt])).toEqual(misspelt);
});
