import { alphabet, LANGUAGES, toKey } from '@letreiro/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WordTable } from './word-table';

const tableOf = (words: string[], options = {}) => {
  const table = new WordTable(options);
  for (const word of words) table.add(word);
  return table;
};

const LETTERS = [...'abnzáãâéíóõúüçñšę'];
const wordsOf = (minLength: number, maxLength: number) =>
  fc.array(fc.string({ unit: fc.constantFrom(...LETTERS), minLength, maxLength }), {
    maxLength: 300,
    size: 'max',
  });
const language = fc.constantFrom(...LANGUAGES);

/** Every filled slot in order, learnt from where searches end. */
const filledSlots = (table: WordTable) =>
  [...table].map(([key, spelling]) => ({ slot: table.trace(key).at(-1).slot, spelling }));

describe('against a Map', () => {
  it.each([undefined, 1, 5, 6, 7, 12])('holds and finds the same words at length %s', (length) => {
    const words = wordsOf(length ?? 1, length ?? 12);
    fc.assert(
      fc.property(words, words, language, (added, others, language) => {
        const table = new WordTable({ language, length });
        const map = new Map();
        for (const word of added) {
          expect(table.add(word)).toBe(true);
          if (!map.has(toKey(word, language))) map.set(toKey(word, language), word);
        }
        expect(table.size).toBe(map.size);
        expect([...table].sort()).toEqual([...map].sort());
        const queries = [...added, ...others, ...map.keys()];
        const spellings = queries.map((word) => map.get(toKey(word, language)));
        expect(queries.map((word) => table.get(word))).toEqual(spellings);
        expect(queries.map((word) => table.has(word))).toEqual(spellings.map(Boolean));
      }),
      { numRuns: 30 },
    );
  });

  it.each(LANGUAGES)(
    'keeps every Latin letter that %s can fold, in both halves of a key',
    (language) => {
      const letters = Array.from({ length: 0x250 }, (_, code) => String.fromCharCode(code)).filter(
        (letter) =>
          letter === letter.normalize('NFKC').toLowerCase() &&
          toKey(letter, language)?.length === 1,
      );
      expect(letters).toEqual(expect.arrayContaining([...alphabet(language), 'ç', 'ǻ']));
      for (const letter of letters) {
        const word = letter.repeat(12);
        expect([...tableOf([word], { language })]).toEqual([[toKey(word, language), word]]);
      }
    },
  );
});

describe('words', () => {
  it('ignores case, accents, their composition and surrounding spaces', () => {
    const table = tableOf([' AVIA\u0303O ']);
    for (const word of ['aviao', 'avião', 'AVIÃO', 'ávíáó', 'avia\u0303o', '\taviao\n']) {
      expect(table.get(word)).toBe('avião');
      expect(table.existePalavra(word)).toBe(true);
    }
    expect(table.existePalavra('avias')).toBe(false);
  });

  it('spells a plain word without the accents that it was asked with', () => {
    expect(tableOf(['cabra']).get('cábra')).toBe('cabra');
  });

  it('takes Ñ for a letter of its own only in Spanish', () => {
    expect(tableOf(['año', 'ano'], { language: 'es' }).size).toBe(2);
    expect(tableOf(['año', 'ano'], { language: 'pt-BR' }).size).toBe(1);
  });

  it.each(['', ' ', 'ab1', 'a b', 'a-b', 'a\0', 'дом', '🙂', 'a'.repeat(13)])(
    'neither adds nor finds %j',
    (text) => {
      const table = tableOf(['a', 'ab', 'a'.repeat(12)]);
      expect(table.add(text)).toBe(false);
      expect(table.has(text)).toBe(false);
      expect(table.get(text)).toBeUndefined();
      expect(table.trace(text)).toEqual([]);
    },
  );

  it('does not mistake a longer word for the one it starts with', () => {
    const table = tableOf(['escola', 'casa', 'escolas'], { length: 6 });
    expect([...table]).toEqual([['escola', 'escola']]);
    expect(table.has('escolas')).toBe(false);
  });

  it.each([{ length: 0 }, { length: 13 }, { length: 4.5 }, { language: 'fr' }])(
    'refuses the options %j',
    (options) => {
      expect(() => new WordTable(options)).toThrow(RangeError);
    },
  );
});

describe('drawing', () => {
  it('gives the word of the nearest slot, the lower on a tie, and the end one beyond an end', () => {
    fc.assert(
      fc.property(wordsOf(5, 5), (words) => {
        const table = tableOf(['cabra', ...words]);
        const filled = filledSlots(table);
        const positions = Array.from({ length: table.capacity + 6 }, (_, at) => at - 3);
        const nearest = (position: number) =>
          filled.reduce((best, next) =>
            Math.abs(next.slot - position) < Math.abs(best.slot - position) ? next : best,
          ).spelling;
        expect(positions.map((position) => table.sortearPalavra(position))).toEqual(
          positions.map(nearest),
        );
        expect(table.nearest(-1e30)).toBe(filled[0].spelling);
        expect(table.nearest(1e30)).toBe(filled.at(-1).spelling);
      }),
      { numRuns: 30 },
    );
  });

  it.each([1.5, NaN, Infinity, '3', undefined])('refuses the position %j', (position) => {
    expect(() => tableOf(['cabra']).sortearPalavra(position)).toThrow(/must be an integer/);
  });

  it('refuses to draw from an empty table', () => {
    expect(() => new WordTable().sortearPalavra(0)).toThrow(/empty/);
    expect(() => new WordTable().draw()).toThrow(/empty/);
  });

  it('draws every word equally often, whatever the gaps beside it', () => {
    const table = tableOf([...'abcdefghijklm']);
    const counts = {};
    for (let draws = 0; draws < 130_000; draws++) {
      const word = table.draw();
      counts[word] = (counts[word] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(13);
    // Eight standard deviations. One slot more or less would move a count by some 4,000.
    for (const count of Object.values(counts)) expect(Math.abs(count - 10_000)).toBeLessThan(770);
  });
});

describe('slots', () => {
  it('doubles when more than three quarters full', () => {
    const table = tableOf([...'abcdefghijkl']);
    expect(table.capacity).toBe(16);
    table.add('m');
    expect(table.capacity).toBe(32);
  });

  it('counts in its statistics the probes that its traces show', () => {
    fc.assert(
      fc.property(wordsOf(1, 12), (words) => {
        const table = tableOf(words);
        const { size, capacity, loadFactor, probeLengths } = table.stats();
        const traced = [...table].map(([key]) => table.trace(key).length).sort((a, b) => a - b);
        expect(probeLengths.flatMap((count, at) => Array(count).fill(at + 1))).toEqual(traced);
        expect(loadFactor).toBe(size / capacity);
      }),
      { numRuns: 30 },
    );
  });

  it.each([
    ['cabra', 4],
    ['avião', 8],
    ['abacaxi', 8],
    ['informação', 12],
    ['pássaraçó', 16],
  ])('takes, with %s in it, %i bytes a slot', (word, bytes) => {
    expect(tableOf([word]).stats().bytes).toBe(16 * bytes);
  });

  it('ends the trace of an absent word at an empty slot', () => {
    const probes = tableOf([...'abcdefghijkl']).trace('z');
    expect(probes.findIndex(({ spelling }) => spelling === undefined)).toBe(probes.length - 1);
  });
});
