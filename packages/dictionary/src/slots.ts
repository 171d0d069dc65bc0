import { Column } from './column';
import { FIRST_SEED, firstSlot, nextSeed } from './hash';

const MAX_LOAD = 3 / 4;

/** No search looks at more slots than this. Only keys chosen to collide come near it. */
export const MAX_PROBES = 64;

/** What {@link Slots.find} returns for a key that is not there. */
const ABSENT = -1;

/** Letters are numbered from 1, so no key's low half is 0. */
const EMPTY = 0;

/** A packed word: its first six letters are the low half, and any others the high half. */
type Entry = [low: number, high: number, lowAccents: number, highAccents: number];

/**
 * The hash table itself, which knows only integers: open addressing with quadratic probing.
 *
 * A key's hash names its first slot. If another key lives there, the search moves on by 1 slot,
 * then by 2, then by 3, until it meets the key or an empty slot. The capacity is a power of two,
 * so `& mask` wraps around the end, and those steps never visit a slot twice.
 */
export class Slots {
  /** The capacity is two to this power. */
  #bits = 4;
  /** Keys that found no slot within {@link MAX_PROBES}, in order of arrival. */
  #waiting: Entry[] = [];

  low = new Column(this.capacity);
  high = new Column(this.capacity);
  lowAccents = new Column(this.capacity);
  highAccents = new Column(this.capacity);

  /** How many slots hold a key. */
  size = 0;
  /** Changes only when keys collide far too often. */
  seed = FIRST_SEED;
  /** How many slots all insertions have looked at, those of rebuilding included. */
  insertProbes = 0;

  get capacity(): number {
    return 1 << this.#bits;
  }

  /** The arrays behind the columns: all the memory that the table holds. */
  get arrays(): Int32Array[] {
    return [this.low, this.high, this.lowAccents, this.highAccents].map(({ values }) => values);
  }

  isFilled(slot: number): boolean {
    return this.low.get(slot) !== EMPTY;
  }

  hasAccents(slot: number): boolean {
    return (this.lowAccents.get(slot) | this.highAccents.get(slot)) !== 0;
  }

  /** The slot of a key, or -1. The slots looked at are appended to `visited`. */
  find(low: number, high: number, visited?: number[]): number {
    const residents = this.low.values;
    const mask = residents.length - 1;
    let slot = firstSlot(low, high, this.seed, this.#bits);
    for (let step = 1; step <= MAX_PROBES; step++) {
      visited?.push(slot);
      const resident = residents[slot] ?? EMPTY;
      if (resident === EMPTY) break;
      if (resident === low && this.high.get(slot) === high) return slot;
      slot = (slot + step) & mask;
    }
    return ABSENT;
  }

  /** Stores a key with its accents, unless it is there. Call {@link settle} before reading. */
  insert(low: number, high: number, lowAccents: number, highAccents: number): void {
    const mask = this.capacity - 1;
    let slot = firstSlot(low, high, this.seed, this.#bits);
    for (let step = 1; step <= MAX_PROBES; step++) {
      this.insertProbes++;
      const resident = this.low.get(slot);
      if (resident === EMPTY) {
        this.low.set(slot, low);
        this.high.set(slot, high);
        this.lowAccents.set(slot, lowAccents);
        this.highAccents.set(slot, highAccents);
        if (++this.size > this.capacity * MAX_LOAD) this.#rebuild(this.#bits + 1, this.seed);
        return;
      }
      if (resident === low && this.high.get(slot) === high) return;
      slot = (slot + step) & mask;
    }

    // Reseeding at once would let every 65th word of a hostile file force a rebuild. Waiting for
    // as many words as a rebuild moves keeps the total work proportional to the file.
    this.#waiting.push([low, high, lowAccents, highAccents]);
    if (this.#waiting.length >= this.size) this.settle();
  }

  /** Gives every waiting key a slot, by changing the hash until none collides too often. */
  settle(): this {
    while (this.#waiting.length > 0) this.#reseed();
    return this;
  }

  #reseed(): void {
    const words = [...this.arrays, Int32Array.from(this.#waiting.flat())];
    this.#rebuild(this.#bits, words.reduce(nextSeed, this.seed));
  }

  /** A key's slot depends on the capacity and the seed, so changing either moves every key. */
  #rebuild(bits: number, seed: number): void {
    const { low, high, lowAccents, highAccents, capacity } = this;
    const waiting = this.#waiting;

    this.#bits = bits;
    this.#waiting = [];
    this.low = new Column(this.capacity);
    this.high = new Column(this.capacity);
    this.lowAccents = new Column(this.capacity);
    this.highAccents = new Column(this.capacity);
    this.size = 0;
    this.seed = seed;

    for (let slot = 0; slot < capacity; slot++) {
      if (low.get(slot) === EMPTY) continue;
      this.insert(low.get(slot), high.get(slot), lowAccents.get(slot), highAccents.get(slot));
    }
    for (const entry of waiting) this.insert(...entry);
  }
}
