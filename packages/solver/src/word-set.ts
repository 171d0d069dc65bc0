import { brokenHints, type MarkedGuess, type Strictness } from '@letreiro/core';
import { letterShares, PATTERNS, toPattern } from './patterns';

const LETTERS = 27;

/** a to z, then ñ. */
const letterAt = (key: string, at: number): number => Math.min(key.charCodeAt(at) - 97, 26);

// Shared scratch space, left zeroed: allocating per guess would cost more than the arithmetic.
const inGuess = new Uint8Array(LETTERS);
const tally = new Uint32Array(PATTERNS);

/** What a guess can be expected to do. */
export interface Prospect {
  /** The information in its marks. */
  bits: number;
  /** The probability that it is the answer. */
  chance: number;
  /** How many different rows of marks it can get. */
  groups: number;
}

/** Keys of one length, laid out so that a guess is marked against all of them in a few passes. */
export class WordSet {
  readonly size: number;
  /** At `letter * size + word`, the positions of that letter in that word. */
  readonly #positions: Uint8Array;
  readonly #patterns: Uint16Array;
  /** The pattern of a winning guess. */
  readonly #solved: number;

  constructor(readonly keys: readonly string[]) {
    this.size = keys.length;
    this.#positions = new Uint8Array(LETTERS * this.size);
    this.#patterns = new Uint16Array(this.size);
    this.#solved = 3 ** (keys[0]?.length ?? 0) - 1;
    keys.forEach((key, word) => {
      for (let at = 0; at < key.length; at++) {
        const cell = letterAt(key, at) * this.size + word;
        this.#positions[cell] = (this.#positions[cell] ?? 0) | (1 << at);
      }
    });
  }

  /** The words that would have given these marks. */
  fitting({ key, marks }: MarkedGuess): WordSet {
    const [patterns, seen] = [this.#mark(key), toPattern(marks)];
    return new WordSet(this.keys.filter((_, word) => patterns[word] === seen));
  }

  /** The words that may be guessed after this row. */
  allowedAfter(row: MarkedGuess, strictness: Strictness): WordSet {
    if (strictness === 'free') return this;
    if (strictness === 'strict') return this.fitting(row);
    // Words with one pattern keep and break the same hints, so the rules are asked once for each.
    const patterns = this.#mark(row.key);
    const verdicts: (boolean | undefined)[] = [];
    const allowed = (key: string, word: number) =>
      (verdicts[patterns[word] ?? 0] ??= brokenHints(key, [row], strictness).length === 0);
    return new WordSet(this.keys.filter(allowed));
  }

  /** The words grouped by the marks that a guess would get. */
  split(guess: string): string[][] {
    const patterns = this.#mark(guess);
    const groups = new Map<number | undefined, string[]>();
    this.keys.forEach((key, word) => {
      const group = groups.get(patterns[word]);
      if (group) group.push(key);
      else groups.set(patterns[word], [key]);
    });
    return [...groups.values()];
  }

  /** What a guess can be expected to do to these candidates. */
  weigh(guess: string): Prospect {
    const { size } = this;
    const patterns = this.#mark(guess);
    for (let word = 0; word < size; word++) {
      const pattern = patterns[word] ?? 0;
      tally[pattern] = (tally[pattern] ?? 0) + 1;
    }
    const chance = (tally[this.#solved] ?? 0) / size;
    let doubt = 0;
    let groups = 0;
    for (let word = 0; word < size; word++) {
      const pattern = patterns[word] ?? 0;
      const alike = tally[pattern] ?? 0;
      if (alike > 0) groups++;
      if (alike > 1) doubt += (alike / size) * Math.log2(alike);
      tally[pattern] = 0;
    }
    return { bits: Math.log2(size) - doubt, chance, groups };
  }

  /** The guess's pattern against each word, valid until the next call. */
  #mark(guess: string): Uint16Array {
    const { size } = this;
    const positions = this.#positions;
    const patterns = this.#patterns;
    for (let at = 0; at < guess.length; at++) {
      const letter = letterAt(guess, at);
      inGuess[letter] = (inGuess[letter] ?? 0) | (1 << at);
    }
    for (let at = 0; at < guess.length; at++) {
      const letter = letterAt(guess, at);
      const copies = inGuess[letter];
      if (!copies) continue;
      inGuess[letter] = 0;
      const shares = letterShares(copies);
      for (let word = 0, cell = letter * size; word < size; word++, cell++) {
        patterns[word] =
          (at === 0 ? 0 : (patterns[word] ?? 0)) + (shares[positions[cell] ?? 0] ?? 0);
      }
    }
    return patterns;
  }
}

/** The words that fit every row of one board. */
export const fittingAll = (words: WordSet, rows: readonly MarkedGuess[]): WordSet =>
  rows.reduce((left, row) => left.fitting(row), words);

/** The words that a strictness allows after every row of one board. */
export const allowedAfterAll = (
  words: WordSet,
  rows: readonly MarkedGuess[],
  strictness: Strictness,
): WordSet => rows.reduce((left, row) => left.allowedAfter(row, strictness), words);
