import { builtInWords, WordTable } from '@letreiro/dictionary';
import { madeUpWords, seededPicker } from './made-up-words';
import { markdownTable, ratio, spread } from '../figures';

const REPEATS = 51;
const WARM_UPS = 10;
const QUERIES = 50_000;
const COPIES = 20;

const { guesses } = builtInWords('pt-BR', 5);

/** Strings that share nothing with the given ones, as if they had just been read. */
const copyOf = (words: string[]): string[] => words.join('\n').split('\n');

function buildTable(): WordTable {
  const table = new WordTable({ length: 5 });
  for (const [, spelling] of guesses) table.add(spelling);
  return table;
}

/** A word without accents is stored once, as both key and value. */
const buildMap = (): Map<string, string> =>
  new Map([...guesses].map(([key, spelling]) => [key, spelling === key ? key : spelling]));

const table = buildTable();
const map = buildMap();

// One loop each: a shared loop would call through a site that the engine cannot specialise.
const SEARCHES = {
  has: {
    table(words: string[], found = 0) {
      for (const word of words) if (table.has(word)) found++;
      return found;
    },
    map(words: string[], found = 0) {
      for (const word of words) if (map.has(word)) found++;
      return found;
    },
  },
  get: {
    table(words: string[], letters = 0) {
      for (const word of words) letters += table.get(word)?.length ?? 0;
      return letters;
    },
    map(words: string[], letters = 0) {
      for (const word of words) letters += map.get(word)?.length ?? 0;
      return letters;
    },
  },
};

function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
  globalThis.gc();
}

function time(search: (words: string[]) => number, words: string[]) {
  collectGarbage();
  const start = performance.now();
  const found = search(words);
  return { found, ns: ((performance.now() - start) * 1e6) / words.length };
}

function race(label: string, method: 'has' | 'get', queries: () => string[]): string[] {
  const [tableNs, mapNs] = [new Array<number>(), new Array<number>()];
  for (let repeat = -WARM_UPS; repeat < REPEATS; repeat++) {
    const ours = time(SEARCHES[method].table, queries());
    const theirs = time(SEARCHES[method].map, queries());
    if (ours.found !== theirs.found) throw new Error('The table and the Map disagree.');
    if (repeat < 0) continue;
    tableNs.push(ours.ns);
    mapNs.push(theirs.ns);
  }
  return [`\`${method}\`, ${label}, ns`, spread(tableNs), spread(mapNs), ratio(mapNs, tableNs)];
}

function heldBytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function kilobytes(build: () => object): number {
  const before = heldBytes();
  const copies = Array.from({ length: COPIES }, build);
  return (heldBytes() - before) / copies.length / 1000;
}

function memoryRow(): string[] {
  const runs = Array.from(
    { length: 5 },
    () => [kilobytes(buildTable), kilobytes(buildMap)] as const,
  );
  const [ours, theirs] = [runs.map(([kB]) => kB), runs.map(([, kB]) => kB)];
  return ['Memory, kB', spread(ours, 0), spread(theirs, 0), ratio(theirs, ours)];
}

export function compareLookUps(): string {
  const pick = seededPicker();
  const pools = {
    hits: [...map.keys()],
    misses: madeUpWords(400_000).filter((word) => /^[a-z]{5}$/.test(word) && !map.has(word)),
  };
  const rows = Object.entries(pools).flatMap(([outcome, pool]) => {
    const queries = copyOf(Array.from({ length: QUERIES }, () => pick(pool)));
    return (['has', 'get'] as const).flatMap((method) => [
      race(`${outcome}, new strings`, method, () => copyOf(queries)),
      race(`${outcome}, strings seen before`, method, () => queries),
    ]);
  });
  return [
    `Look-ups in the ${map.size.toLocaleString('en')} five-letter pt-BR guesses: median (range) of ` +
      `${REPEATS} interleaved runs. A Map need not hash again a string that it has seen before.`,
    markdownTable(['Measure', 'WordTable', 'Map', 'Map ÷ table'], [...rows, memoryRow()]),
  ].join('\n\n');
}
