import { createHash } from 'node:crypto';

/** Stirs 32 bits until each bit of the input affects all of the output (MurmurHash3's last step). */
function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** 2³² divided by the golden ratio. Multiplying by it sends neighbouring numbers far apart. */
const GOLDEN = 0x9e3779b1;

/**
 * The first slot for a key, among 2 ** `bits` slots, by Fibonacci hashing: the top bits of a
 * product, which depend on all of the key. Each seed scatters the same keys in another way.
 */
export function firstSlot(low: number, high: number, seed: number, bits: number): number {
  const key = low ^ (high === 0 ? seed : mix(high ^ seed));
  return Math.imul(key, GOLDEN) >>> (32 - bits);
}

/** The seed that every table starts with. */
export const FIRST_SEED = 0;

/**
 * A seed that depends on every word given. The same words always lead to the same seed, yet words
 * cannot be chosen to collide under it: choosing other words changes the seed.
 */
export const nextSeed = (seed: number, words: Int32Array): number =>
  createHash('sha256').update(String(seed)).update(words).digest().readInt32LE();
