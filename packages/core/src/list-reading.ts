/**
 * How a grid holds its entries: one in each row; the same, with clues that run on to the next line;
 * each clue under its word; a word in every cell; one in each column; several lists side by side.
 */
export const LIST_LAYOUTS = [
  'rows',
  'wrapped',
  'clue-below',
  'words',
  'columns',
  'side-by-side',
] as const;
export type ListLayout = (typeof LIST_LAYOUTS)[number];

/** Every choice that is made in reading a list. Sheets, lines and columns count from 1. */
export interface ListReading {
  sheet: number;
  /**
   * The text between two cells, or else `any` for whichever mark comes first on each line, `cells`
   * for a sheet's own, `numbers` for those of a list that runs along one line, or `none`.
   */
  separator: string;
  layout: ListLayout;
  /** The line on which the entries start. */
  firstRow: number;
  wordColumn: number;
  /** 0 for a list without clues. */
  clueColumn: number;
}

/** What may have been misread: one of the choices, or the accents of a file that is not Unicode. */
type DoubtCode =
  'sheet' | 'separator' | 'layout' | 'first-row' | 'word-column' | 'clue-column' | 'code-page';

/** Something to ask the list's owner. `instead` has the choices of the reading that came second. */
export interface Doubt {
  code: DoubtCode;
  line?: number;
  instead?: Partial<ListReading>;
}

/** What there is to choose among: the sheets' names, the separators found, and the first rows. */
export interface ListGrid {
  sheets: string[];
  separators: string[];
  rows: { line: number; cells: string[] }[];
}
