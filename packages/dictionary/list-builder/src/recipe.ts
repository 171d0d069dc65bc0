/** What the sources say about a language, before any edit. Words may have any length. */
export interface Recipe {
  /** Every valid spelling. Where frequency cannot choose among those of a key, the first wins. */
  spellings: string[];
  /** Words in use, the most frequent first. */
  byFrequency: string[];
  /** Likely answers, the most frequent first. */
  candidates: string[];
  /**
   * How many candidates of each length have been read. The cut comes before the removals,
   * so that removing an answer never lets an unread one in.
   */
  candidatesRead: Record<number, number>;
  /** What the blocklists call rude. */
  rude: string[];
  /** Possible inflections of a rude word. Those that are not valid guesses are ignored. */
  inflect: (word: string) => string[];
}
