import type { Upload } from '../../files/upload';

/** Text that is not blank, cut into cells. A row may span lines, and a line may hold several rows. */
export interface Row {
  line: number;
  lines: number[];
  /** As written, to show when it is left out. */
  text: string;
  cells: string[];
  /** It lacks the list's separator, and was cut as a word and a clue at a mark of its own. */
  isLoose?: boolean;
}

/** A text or one sheet of a workbook. */
export interface Grid {
  name: string;
  /** Whether the rows came in cells. If not, each is one line, for a separator to cut. */
  isCut: boolean;
  rows: Row[];
  /** Ruled lines, a chat's code fences, and what Excel and Anki write for themselves, such as "sep=;". */
  furniture: Row[];
  /** How many rows lie beyond `MAX_ROWS`. */
  unread: number;
}

/** Ten times the longest list. What lies beyond is counted, not read. */
export const MAX_ROWS = 5000;

const EMPTY = /^[\s\u200b\ufeff,;"]*$/;
const FURNITURE = /^[\s|:=_*+-]*$|^```\w*\s*$|^"?sep=|^#[a-z ]{1,20}:\S/i;

export const isFilled = (cell: string): boolean => cell.trim() !== '';
export const filledCells = (row: Row): string[] => row.cells.filter(isFilled);

/** The part of the items that pass, from 0 to 1. */
export const share = <T>(items: T[], passes: (item: T, index: number) => boolean): number =>
  items.filter(passes).length / (items.length || 1);

/** One row that stands for several. */
export const merged = (first: Row, others: Row[], cells: string[]): Row => ({
  ...first,
  lines: [first, ...others].flatMap(({ lines }) => lines),
  text: [first, ...others].map(({ text }) => text).join('\n'),
  cells,
});

function gridOf(name: string, isCut: boolean, read: Iterable<[number, string[]]>): Grid {
  const grid: Grid = { name, isCut, rows: [], furniture: [], unread: 0 };
  for (const [line, cells] of read) {
    const text = cells.filter(isFilled).join('\t');
    if (EMPTY.test(text)) continue;
    if (grid.rows.length + grid.furniture.length === MAX_ROWS) grid.unread++;
    else
      grid[FURNITURE.test(text) ? 'furniture' : 'rows'].push({ line, lines: [line], text, cells });
  }
  return grid;
}

function* linesOf(text: string): Iterable<[number, string[]]> {
  let line = 0;
  for (const cell of text.split(/\r\n|[\n\r\v\f\u2028\u2029]/)) yield [++line, [cell]];
}

/** The first step: a file as grids. A sheet of one column may hold typed lines, or a whole CSV. */
export function gridsOf(upload: Upload): Grid[] {
  if ('text' in upload) return [gridOf('', false, linesOf(upload.text))];
  return upload.sheets.map(({ name, rows }) =>
    gridOf(
      name,
      rows.some(({ cells }) => cells.length > 1),
      rows.map(({ line, cells }) => [line, cells]),
    ),
  );
}
