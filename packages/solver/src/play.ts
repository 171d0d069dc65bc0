import { isSolved, type MarkedGuess, type Strictness } from '@letreiro/core';

/** A guess as its player saw it: a string of marks per board, empty for one solved earlier. */
export interface PlayedRow {
  key: string;
  marks: readonly string[];
}

/** All that a player knows in a round. */
export interface Play {
  strictness: Strictness;
  rows: readonly PlayedRow[];
}

/** A round whose answers are revealed. */
export interface FinishedPlay extends Play {
  /** A spelling per board. */
  answers: readonly string[];
  /** The spellings of a host's own list, of any length. */
  extraWords?: readonly string[];
}

/** The boards still unsolved, each with its own marks. Before any guess all are alike: one. */
export function openBoards(rows: readonly PlayedRow[]): { board: number; rows: MarkedGuess[] }[] {
  return Array.from({ length: rows[0]?.marks.length ?? 1 }, (_, board) => ({
    board,
    rows: rows.map(({ key, marks }) => ({ key, marks: marks[board] ?? '' })),
  })).filter((board) => !board.rows.some(({ marks }) => isSolved(marks)));
}
