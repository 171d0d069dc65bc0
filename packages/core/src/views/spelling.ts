/** A wrong spelling, and the answer that it was a try at. */
export interface Misspelling {
  word: string;
  answer: string;
}

/** A wrong spelling, and how often it was given. */
export interface CountedMisspelling extends Misspelling {
  count: number;
}
