import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { loadWords } from '@letreiro/dictionary';

/*
 * Three ways to the five-letter words of a file. The rivals are written to be fast, and do less
 * than the table: they keep no spellings, and allow for no stray spaces or decomposed accents.
 */

const WORD = /^[a-zà-öø-ÿ]{5}$/i;
const PLAIN = /^[a-z]+$/;

const fold = (word: string): string =>
  PLAIN.test(word) ? word : word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

async function byReadline(path: string): Promise<Set<string>> {
  const words = new Set<string>();
  const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
  lines.on('line', (line) => {
    if (line.length === 5 && WORD.test(line)) words.add(fold(line));
  });
  await once(lines, 'close');
  return words;
}

async function byRegularExpression(path: string): Promise<Set<string>> {
  const text = (await readFile(path)).toString();
  return new Set(text.match(new RegExp(WORD, 'gim'))?.map(fold));
}

export const LOADERS: Record<string, (path: string) => Promise<{ size: number }>> = {
  WordTable: loadWords,
  '`readline` into a Set': byReadline,
  'One regular expression into a Set': byRegularExpression,
};
