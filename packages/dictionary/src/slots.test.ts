import { describe, expect, it } from 'vitest';
import { FIRST_SEED, firstSlot } from './hash';
import { packingOf } from './packing';
import { MAX_PROBES, Slots } from './slots';
import { WordTable } from './word-table';

/** Multiplying by this undoes the hash's multiplication, modulo 2³². */
const INVERSE = 0x0e8b2f51;

/** The low half that makes all 32 bits of a key's hash equal to 12345. */
const collidingLow = (high: number, seed: number) =>
  Math.imul(12345, INVERSE) ^ Math.imul(firstSlot(0, high, seed, 32), INVERSE);

const isSixLetters = (half: number) =>
  half >>> 30 === 0 &&
  [0, 5, 10, 15, 20, 25].every((shift) => (((half >> shift) & 31) - 1) >>> 0 < 26);

/** Keys of twelve real letters that want the same slot at every capacity. */
function collidingKeys(count: number) {
  const keys = [];
  for (let high = 0b00001_00001_00001_00001_00001_00001; keys.length < count; high++) {
    const low = collidingLow(high, FIRST_SEED);
    if (isSixLetters(high) && isSixLetters(low)) keys.push([low, high]);
  }
  return keys;
}

const KEYS = collidingKeys(20_000);
const packing = packingOf('pt-BR');
const WORDS = KEYS.map(([low, high]) => packing.unpack(low, 0) + packing.unpack(high, 0));

describe('keys chosen to collide', () => {
  it('do collide', () => {
    expect(new Set(KEYS.map(([low, high]) => firstSlot(low, high, FIRST_SEED, 32))).size).toBe(1);
    const table = new WordTable();
    for (const word of WORDS.slice(0, MAX_PROBES)) table.add(word);
    expect(table.stats().probeLengths).toEqual(Array(MAX_PROBES).fill(1));
  });

  it('cost a few probes each, where a plain table would spend 10,000', () => {
    const slots = new Slots();
    for (const [low, high] of KEYS) slots.insert(low, high, 0, 0);
    expect(slots.settle().size).toBe(KEYS.length);
    expect(slots.insertProbes / KEYS.length).toBeLessThan(10);
  });

  it.each([2_000, 64_000])(
    'cost a bounded number each when all %i are chosen against the current seed',
    (count) => {
      const slots = new Slots();
      const keys = [];
      for (let high = 1; high <= count; high++) {
        const low = collidingLow(high, slots.seed);
        keys.push([low, high]);
        slots.insert(low, high, 0, 0);
      }
      expect(slots.settle().size).toBe(count);
      expect(slots.insertProbes / count).toBeGreaterThan(MAX_PROBES / 2);
      expect(slots.insertProbes / count).toBeLessThan(3 * MAX_PROBES);
      expect(keys.filter(([low, high]) => slots.find(low, high) < 0)).toEqual([]);
    },
  );

  it('cannot make one repeated word expensive', () => {
    const slots = new Slots();
    for (const [low, high] of KEYS.slice(0, MAX_PROBES)) slots.insert(low, high, 0, 0);
    const [low, high] = KEYS[MAX_PROBES];
    for (let repeat = 0; repeat < 20_000; repeat++) slots.insert(low, high, 0, 0);
    expect(slots.settle().size).toBe(MAX_PROBES + 1);
    expect(slots.insertProbes / 20_000).toBeLessThan(10);
  });

  it.each([MAX_PROBES + 1, 5_000])(
    'are all found, with their first spelling, in the same slots each time (%i)',
    (count) => {
      const words = WORDS.slice(0, count);
      const build = () => {
        const table = new WordTable();
        for (const word of words) {
          table.add(word.replace('a', 'á'));
          table.add(word);
        }
        return table;
      };
      const table = build();
      expect(words.map((word) => table.get(word))).toEqual(
        words.map((word) => word.replace('a', 'á')),
      );
      expect(table.size).toBe(count);
      expect([...build()]).toEqual([...table]);
    },
  );
});
