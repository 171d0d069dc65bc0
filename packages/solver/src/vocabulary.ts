import type { Language } from '@letreiro/core';
import { LONGEST_WORD } from './patterns';
import { rank, worth } from './ranking';
import { WordSet } from './word-set';

/** Keys and their spellings. A `Map` will do. */
export interface WordTable extends Iterable<readonly [key: string, spelling: string]> {
  get(key: string): string | undefined;
}

/** The lists of one language at one length. `masked` words are valid, but rude. */
export interface WordLists {
  guesses: WordTable;
  answers: WordTable;
  masked: WordTable;
}

/** How many guesses besides the answers are weighed: in practice all, up to five letters. */
export const poolLimit = (length: number): number => (length <= 5 ? 20_000 : 4_000);

/** Many, so that the marks of a bot's first row do not say which word it was. */
const OPENERS = 300;

/** The words that the solver reasons with, each group prepared when it is first needed. */
export class Vocabulary {
  /** The answers: the candidates at the start, and the words that everybody knows. */
  readonly everyday: WordSet;
  #all: WordSet | undefined;
  #pool: WordSet | undefined;
  #openers: string[] | undefined;

  constructor(
    readonly language: Language,
    readonly length: number,
    private readonly lists: WordLists,
  ) {
    if (length > LONGEST_WORD) throw new RangeError(`Words have at most ${LONGEST_WORD} letters.`);
    this.everyday = new WordSet(this.#politeKeys(lists.answers));
  }

  /** Every word that may be played. */
  get all(): WordSet {
    return (this.#all ??= new WordSet([...this.everyday.keys, ...this.#rareKeys()]));
  }

  /** The guesses that a search weighs: everyday words first, so that they win ties. */
  get pool(): WordSet {
    return (this.#pool ??= new WordSet([
      ...this.everyday.keys,
      ...mostTelling(this.#rareKeys(), this.everyday.keys, poolLimit(this.length)),
    ]));
  }

  /** The everyday words that reveal most as a first guess, best first. */
  get openers(): readonly string[] {
    const { everyday } = this;
    return (this.#openers ??= rank(everyday.keys, OPENERS, (key) => worth(key, [everyday])).map(
      ({ key }) => key,
    ));
  }

  /** How a key is written, if it is a word. */
  spelling(key: string): string | undefined {
    return this.lists.answers.get(key) ?? this.lists.guesses.get(key);
  }

  isMasked(key: string): boolean {
    return this.lists.masked.get(key) !== undefined;
  }

  /** Sorted, so that ties fall the same way on every server whatever the order of a table. */
  #politeKeys(table: WordTable): string[] {
    return Array.from(table, ([key]) => key)
      .filter((key) => !this.isMasked(key))
      .sort();
  }

  #rareKeys(): string[] {
    return this.#politeKeys(this.lists.guesses).filter((key) => !this.lists.answers.get(key));
  }
}

/** A cheap stand-in for information: a letter tells most when half of the answers have it. */
function mostTelling(guesses: string[], answers: readonly string[], limit: number): string[] {
  if (guesses.length <= limit) return guesses;
  const having = new Map<string, number>();
  for (const letter of answers.flatMap((key) => [...new Set(key)])) {
    having.set(letter, (having.get(letter) ?? 0) + 1);
  }
  const spread = (count = 0) => count * (answers.length - count);
  return guesses
    .map((key) => ({
      key,
      score: [...new Set(key)].reduce((sum, letter) => sum + spread(having.get(letter)), 0),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ key }) => key);
}
