import { randomInt } from 'node:crypto';
import { LANGUAGES, toSpelling, type Language } from '@letreiro/core';
import { HALF, MAX_LETTERS, pack, packingOf, type Packing } from './packing';
import { Slots } from './slots';

/** The outcome of a search for text that is not 1 to 12 lower-case letters. */
const UNPACKABLE = -2;

/** What a table holds. */
export interface WordTableOptions {
  /** Decides which letters there are: Ñ is its own letter in `es`, else an N. Default `pt-BR`. */
  language?: Language;
  /** The one length of its words, from 1 to 12. Without it, the table takes all those lengths. */
  length?: number;
}

/** One slot that a search looked at. */
export interface Probe {
  /** The slot's position, from 0. */
  slot: number;
  /** The word that lives there, or undefined when the slot is empty. */
  spelling: string | undefined;
}

/** How full a table is, and how well its words are spread. */
export interface WordTableStats {
  /** The number of words. */
  size: number;
  /** The number of slots. */
  capacity: number;
  /** The share of slots that hold a word: at most 0.75. */
  loadFactor: number;
  /** The memory of all slots, spellings included. */
  bytes: number;
  /** How many words are found at the first probe (index 0), at the second, and so on. */
  probeLengths: number[];
}

/**
 * A hash table from words to their spellings. Case, accents and surrounding spaces never matter
 * when a word is looked up, and the same words added in the same order get the same slots.
 *
 * @example
 * const table = new WordTable({ length: 5 });
 * table.add('Sabiá');
 * table.get('SABIA'); // 'sabiá'
 */
export class WordTable implements Iterable<[key: string, spelling: string]> {
  /** The language whose letters the table knows. */
  readonly language: Language;
  /** The length of its words, or undefined when it takes any from 1 to 12. */
  readonly length: number | undefined;

  readonly #packing: Packing;
  readonly #slots = new Slots();

  /**
   * Makes an empty table, which grows as words are added.
   * @throws RangeError for an unknown language or a length outside 1 to 12.
   */
  constructor({ language = 'pt-BR', length }: WordTableOptions = {}) {
    if (!LANGUAGES.includes(language)) {
      throw new RangeError(`The language must be one of ${LANGUAGES.join(', ')}.`);
    }
    if (length !== undefined && (!Number.isInteger(length) || length < 1 || length > MAX_LETTERS)) {
      throw new RangeError(`The length must be an integer from 1 to ${MAX_LETTERS}.`);
    }
    this.language = language;
    this.length = length;
    this.#packing = packingOf(language);
  }

  /** The number of words. */
  get size(): number {
    return this.#slots.settle().size;
  }

  /** The number of slots. Positions run from 0 to `capacity - 1`. */
  get capacity(): number {
    return this.#slots.settle().capacity;
  }

  /**
   * Adds a word. Of spellings that share a key (sabia, sábia, sabiá), the first one stays.
   * @returns Whether the table now has the word: false for another length or for a non-letter.
   */
  add(word: string): boolean {
    return this.#insert(word) || this.#insert(toSpelling(word));
  }

  /** Whether a word is in the table. */
  has(word: string): boolean {
    return this.#find(word) >= 0;
  }

  /** The spelling of a word, in lower case with its accents, or undefined when it is absent. */
  get(word: string): string | undefined {
    let slot = this.#search(word, this.#packing.plainLetters);
    // Most words have no accent: the caller's string is then the spelling, and none is built.
    if (slot >= 0 && !this.#slots.hasAccents(slot)) return word;
    if (slot === UNPACKABLE) slot = this.#find(word);
    return slot >= 0 ? this.#spellingAt(slot) : undefined;
  }

  /**
   * The word in a slot or, if that is empty, in the nearest slot that has one. A tie goes to the
   * lower slot, and a position outside the table gives the word nearest that end.
   * Words beside long gaps answer for more positions than others: to play, use {@link draw}.
   * @throws RangeError when the table is empty or the position is not an integer.
   */
  nearest(position: number): string {
    if (!Number.isInteger(position)) {
      throw new RangeError(`The position must be an integer, not ${String(position)}.`);
    }
    const slots = this.#slotsToDrawFrom();
    const start = Math.min(Math.max(position, 0), slots.capacity - 1);
    for (let distance = 0; ; distance++) {
      const [below, above] = [start - distance, start + distance];
      if (below >= 0 && slots.isFilled(below)) return this.#spellingAt(below);
      if (above < slots.capacity && slots.isFilled(above)) return this.#spellingAt(above);
    }
  }

  /**
   * A word at random, each as likely as any other, from the system's secure source.
   * @throws RangeError when the table is empty.
   */
  draw(): string {
    const slots = this.#slotsToDrawFrom();
    // Trying again on an empty slot, instead of moving to its neighbour, is what keeps this fair.
    for (;;) {
      const slot = randomInt(slots.capacity);
      if (slots.isFilled(slot)) return this.#spellingAt(slot);
    }
  }

  /** Diz se a palavra está na tabela. The same as {@link has}. */
  existePalavra(palavra: string): boolean {
    return this.has(palavra);
  }

  /** Devolve a palavra dessa posição ou da mais próxima. The same as {@link nearest}. */
  sortearPalavra(posicao: number): string {
    return this.nearest(posicao);
  }

  /** Every word as `[key, spelling]`, in the order of the slots. Add no words meanwhile. */
  *[Symbol.iterator](): IterableIterator<[key: string, spelling: string]> {
    const slots = this.#slots.settle();
    for (let slot = 0; slot < slots.capacity; slot++) {
      if (slots.isFilled(slot)) yield [this.#keyAt(slot), this.#spellingAt(slot)];
    }
  }

  /** The slots that a search for a word looks at, in order: none for what cannot be a key. */
  trace(word: string): Probe[] {
    const visited: number[] = [];
    this.#find(word, visited);
    return visited.map((slot) => ({
      slot,
      spelling: this.#slots.isFilled(slot) ? this.#spellingAt(slot) : undefined,
    }));
  }

  /** Measures the table, by searching for each of its words. */
  stats(): WordTableStats {
    const slots = this.#slots.settle();
    const probeLengths: number[] = [];
    for (let slot = 0; slot < slots.capacity; slot++) {
      if (!slots.isFilled(slot)) continue;
      const visited: number[] = [];
      slots.find(slots.low.get(slot), slots.high.get(slot), visited);
      while (probeLengths.length < visited.length) probeLengths.push(0);
      probeLengths[visited.length - 1] = (probeLengths[visited.length - 1] ?? 0) + 1;
    }
    const { size, capacity } = slots;
    const bytes = slots.arrays.reduce((sum, array) => sum + array.byteLength, 0);
    return { size, capacity, loadFactor: size / capacity, bytes, probeLengths };
  }

  #insert(spelling: string): boolean {
    const { letters, accents } = this.#packing;
    if (spelling.length > MAX_LETTERS || spelling === '') return false;
    if (this.length !== undefined && spelling.length !== this.length) return false;
    const low = pack(spelling, 0, letters);
    const high = spelling.length > HALF ? pack(spelling, HALF, letters) : 0;
    if (low < 0 || high < 0) return false;
    const highAccents = high === 0 ? 0 : pack(spelling, HALF, accents);
    this.#slots.insert(low, high, pack(spelling, 0, accents), highAccents);
    return true;
  }

  /** Tidying text costs more than a search, so only what does not pack as it came is tidied. */
  #find(word: string, visited?: number[]): number {
    const { letters } = this.#packing;
    const slot = this.#search(word, letters, visited);
    return slot === UNPACKABLE ? this.#search(toSpelling(word), letters, visited) : slot;
  }

  /** The slot of a word; negative when it is absent, or {@link UNPACKABLE}. */
  #search(word: string, letters: Int8Array, visited?: number[]): number {
    const low = pack(word, 0, letters);
    const high = word.length > HALF ? pack(word, HALF, letters) : 0;
    if (low <= 0 || high < 0 || word.length > MAX_LETTERS) return UNPACKABLE;
    return this.#slots.settle().find(low, high, visited);
  }

  #keyAt(slot: number): string {
    return (
      this.#packing.unpack(this.#slots.low.get(slot), 0) +
      this.#packing.unpack(this.#slots.high.get(slot), 0)
    );
  }

  #spellingAt(slot: number): string {
    const slots = this.#slots;
    return (
      this.#packing.unpack(slots.low.get(slot), slots.lowAccents.get(slot)) +
      this.#packing.unpack(slots.high.get(slot), slots.highAccents.get(slot))
    );
  }

  #slotsToDrawFrom(): Slots {
    if (this.size === 0) throw new RangeError('The table is empty: there is no word to draw.');
    return this.#slots;
  }
}
