import { FIRST_SEED, firstSlot, nextSeed } from './hash';

const MAX_LOAD = 3 / 4;

/** No search looks at more slots than this. Only keys chosen to collide come near it. */
export const MAX_PROBES = 64;

/** What {@link Slots.find} returns for a key that is not there. */
const ABSENT = -1;

/** Letters are numbered from 1, so no key is 0. */
const EMPTY = 0;

/** The integers of one slot. Tables of short words leave out the last two. */
export enum Cell {
  low,
  lowAccents,
  high,
  highAccents,
}

/**
 * The hash table itself, which knows only integers: open addressing with quadratic probing.
 *
 * A key's hash names its first slot. If another key lives there, the search moves on by 1 slot,
 * then by 2, then by 3, until it meets the key or an empty slot. The capacity is a power of two,
 * so `& mask` wraps around the end, and those steps never visit a slot twice.
 */
export class Slots {
  /** How many slots hold a key. */
  size = 0;
  /** How many slots all insertions have looked at, those of rebuilding included. */
  insertProbes = 0;
  /** Where the hash is now; it changes only when keys collide far too often. */
  seed = FIRST_SEED;

  /** Integers in a slot. */
  readonly #width: 2 | 4;
  /** The capacity is two to this power. */
  #bits = 4;
  #cells = new Int32Array();
  /** The cells of keys that found no slot within {@link MAX_PROBES}, in order of arrival. */
  #waiting: number[] = [];

  constructor(width: 2 | 4) {
    this.#width = width;
    this.#cells = new Int32Array(this.capacity * width);
  }

  get capacity(): number {
    return 1 << this.#bits;
  }

  get bytes(): number {
    return this.#cells.byteLength;
  }

  /** One integer of a slot; 0 for those that a table of short words leaves out. */
  read(slot: number, cell: number): number {
    return cell < this.#width ? (this.#cells[slot * this.#width + cell] ?? 0) : 0;
  }

  isFilled(slot: number): boolean {
    return this.read(slot, Cell.low) !== EMPTY;
  }

  hasAccents(slot: number): boolean {
    return (this.read(slot, Cell.lowAccents) | this.read(slot, Cell.highAccents)) !== 0;
  }

  /** The slot of a key, or -1. The slots looked at are appended to `visited`. */
  find(low: number, high: number, visited?: number[]): number {
    const mask = this.capacity - 1;
    let slot = firstSlot(low, high, this.seed, this.#bits);
    for (let step = 1; step <= MAX_PROBES; step++) {
      visited?.push(slot);
      const resident = this.#cells[slot * this.#width + Cell.low];
      if (resident === EMPTY) break;
      if (resident === low && this.read(slot, Cell.high) === high) return slot;
      slot = (slot + step) & mask;
    }
    return ABSENT;
  }

  /** Stores a key with its accents, unless it is there. Call {@link settle} before reading. */
  insert(low: number, lowAccents: number, high: number, highAccents: number): void {
    const mask = this.capacity - 1;
    let slot = firstSlot(low, high, this.seed, this.#bits);
    for (let step = 1; step <= MAX_PROBES; step++) {
      this.insertProbes++;
      const resident = this.#cells[slot * this.#width + Cell.low];
      if (resident === EMPTY) {
        const start = slot * this.#width;
        this.#cells[start + Cell.low] = low;
        this.#cells[start + Cell.lowAccents] = lowAccents;
        if (high !== 0) {
          this.#cells[start + Cell.high] = high;
          this.#cells[start + Cell.highAccents] = highAccents;
        }
        if (++this.size > this.capacity * MAX_LOAD) this.#rebuild(this.#bits + 1, this.seed);
        return;
      }
      if (resident === low && this.read(slot, Cell.high) === high) return;
      slot = (slot + step) & mask;
    }

    // Reseeding at once would let every 65th word of a hostile file force a rebuild. Waiting for
    // as many words as a rebuild moves keeps the total work proportional to the file.
    this.#waiting.push(...[low, lowAccents, high, highAccents].slice(0, this.#width));
    if (this.#waiting.length >= this.size * this.#width) this.settle();
  }

  /** Gives every waiting key a slot, by changing the hash until none collides too often. */
  settle(): this {
    while (this.#waiting.length > 0) this.#reseed();
    return this;
  }

  #reseed(): void {
    const seed = nextSeed(nextSeed(this.seed, this.#cells), Int32Array.from(this.#waiting));
    this.#rebuild(this.#bits, seed);
  }

  /** A key's slot depends on the capacity and the seed, so changing either moves every key. */
  #rebuild(bits: number, seed: number): void {
    const sources = [this.#cells, Int32Array.from(this.#waiting)];
    this.#bits = bits;
    this.#cells = new Int32Array(this.capacity * this.#width);
    this.#waiting = [];
    this.seed = seed;
    this.size = 0;
    for (const cells of sources) this.#insertAll(cells);
  }

  #insertAll(cells: Int32Array): void {
    const wide = this.#width === 4;
    for (let start = 0; start < cells.length; start += this.#width) {
      const low = cells[start + Cell.low] ?? EMPTY;
      if (low === EMPTY) continue;
      this.insert(
        low,
        cells[start + Cell.lowAccents] ?? 0,
        wide ? (cells[start + Cell.high] ?? 0) : 0,
        wide ? (cells[start + Cell.highAccents] ?? 0) : 0,
      );
    }
  }
}
