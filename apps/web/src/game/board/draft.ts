/** A guess being typed. An empty tile is ''; a cursor past the last tile means the row is full. */
export interface Draft {
  letters: readonly string[];
  cursor: number;
}

export const emptyDraft = (length: number): Draft => ({
  letters: Array.from({ length }, () => ''),
  cursor: 0,
});

/** A row that holds a word, ready to be edited. A word of another length leaves it empty. */
export const draftOf = (word: string, length: number): Draft =>
  word.length === length ? { letters: [...word], cursor: length } : emptyDraft(length);

const put = (letters: readonly string[], position: number, letter: string) =>
  letters.map((other, at) => (at === position ? letter : other));

/** Fills the tile at the cursor, which moves on to the next empty tile. */
export function typeLetter(draft: Draft, letter: string): Draft {
  if (draft.cursor >= draft.letters.length) return draft;
  const letters = put(draft.letters, draft.cursor, letter);
  const next = [letters.indexOf('', draft.cursor), letters.indexOf('')].find((at) => at >= 0);
  return { letters, cursor: next ?? letters.length };
}

/** Empties the tile at the cursor or, when that is empty, the one before. */
export function eraseLetter({ letters, cursor }: Draft): Draft {
  const position = letters[cursor] ? cursor : Math.max(0, cursor - 1);
  return { letters: put(letters, position, ''), cursor: position };
}

export const moveCursor = ({ letters }: Draft, position: number): Draft => ({
  letters,
  cursor: Math.max(0, Math.min(letters.length - 1, position)),
});
