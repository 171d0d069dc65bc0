import { hash } from 'node:crypto';

/**
 * Where in a log its receipts are: a table, with linear probing, of pairs of a key's hash and an
 * entry's place plus one. Few receipts are ever asked for, so they stay in the store. Plain numbers
 * take a tenth of the memory, and come back from a checkpoint in one copy.
 */
export interface ReceiptIndex {
  pairs: Uint32Array;
  count: number;
}

export const newReceiptIndex = (): ReceiptIndex => ({ pairs: new Uint32Array(32), count: 0 });

/** Senders choose their ids, so the hash is one that they cannot make collide. */
const hashOf = (key: string): number => parseInt(hash('sha1', key).slice(0, 8), 16);

const firstSlot = (pairs: Uint32Array, hashed: number): number => (2 * hashed) % pairs.length;
const nextSlot = (pairs: Uint32Array, slot: number): number => (slot + 2) % pairs.length;

function put(pairs: Uint32Array, hashed: number, placeFromOne: number): void {
  let slot = firstSlot(pairs, hashed);
  while (pairs[slot + 1]) slot = nextSlot(pairs, slot);
  pairs[slot] = hashed;
  pairs[slot + 1] = placeFromOne;
}

function doubled(pairs: Uint32Array): Uint32Array {
  const larger = new Uint32Array(2 * pairs.length);
  for (let slot = 0; slot < pairs.length; slot += 2) {
    const placeFromOne = pairs[slot + 1];
    if (placeFromOne) put(larger, pairs[slot] ?? 0, placeFromOne);
  }
  return larger;
}

export function indexReceipt(index: ReceiptIndex, key: string, place: number): void {
  const capacity = index.pairs.length / 2;
  if (++index.count > 0.75 * capacity) index.pairs = doubled(index.pairs);
  put(index.pairs, hashOf(key), place + 1);
}

/** The entries that may hold a key's receipt: nearly always none, or the right one alone. */
export function placesOf({ pairs }: ReceiptIndex, key: string): number[] {
  const hashed = hashOf(key);
  const places: number[] = [];
  for (let slot = firstSlot(pairs, hashed); pairs[slot + 1]; slot = nextSlot(pairs, slot)) {
    if (pairs[slot] === hashed) places.push((pairs[slot + 1] ?? 0) - 1);
  }
  return places;
}
