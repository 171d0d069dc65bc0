/** A guess with one string of marks per board, empty for a board solved earlier. */
export interface BoardRow {
  word: string;
  marks: readonly string[];
}
