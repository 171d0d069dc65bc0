import type { ListReading } from '@letreiro/core';
import type { Evidence } from './evidence';
import { isFilled, type Grid, type Row } from './grid';
import { labelsOf, type Label } from './headers';
import { LAYOUTS } from './layouts';
import { rightAnswer } from './quiz';
import { cut, DELIMITERS } from './separators';
import { findTop, headingsIn, type Top } from './titles';

/** A grid that is cut and arranged, with its entries' rows told from the rest. */
export interface Table extends Top {
  separator: string;
  rows: Row[];
  /** The rows that hold an entry. */
  body: Row[];
  labels: (Label | null)[];
  /** The number of cells that most rows have. */
  width: number;
  odds: number;
  unread: number;
}

export type Shape = Pick<ListReading, 'separator' | 'layout'> & { firstRow?: number };
export type Columns = Pick<ListReading, 'wordColumn' | 'clueColumn'>;

function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0] ?? 1;
}

export function tableOf(
  grid: Grid,
  { separator, layout, firstRow }: Shape,
  evidence: Evidence,
): Table {
  const { rows, odds, unread = 0 } = LAYOUTS[layout](cut(grid, separator), evidence);
  const top = findTop(rows, evidence, firstRow);
  const below = rows.slice(top.start);
  const headings = headingsIn(below);
  if (below[0] && below[0].line === firstRow) headings.delete(below[0]);
  const labels = labelsOf(top.header?.cells ?? [], evidence.language);
  const repeatsHeader = ({ text }: Row) => labels.length > 1 && text === top.header?.text;
  const body = below.filter((row) => !headings.has(row) && !repeatsHeader(row));
  const width = Math.max(labels.length, usualWidth(body));
  return { ...top, separator, rows, body, labels, width, odds, unread };
}

/** Whether the separator was typed by hand, once in each line. */
export const isHandTyped = ({ separator, header }: Table): boolean =>
  !header && separator !== 'cells' && !DELIMITERS.includes(separator);

/** Puts back together a clue that was typed with the separator in it and no quotes around it. */
function withWholeClue(
  table: Table,
  { cells }: Row,
  { wordColumn, clueColumn }: Columns,
): string[] {
  const { separator, width, labels } = table;
  if (clueColumn === 0 || ['cells', 'any', 'numbers', '\t', '|'].includes(separator)) return cells;
  const clue = clueColumn - 1;
  const takesRest = isHandTyped(table) && clueColumn > wordColumn;
  let end = takesRest ? cells.length : clueColumn + Math.max(0, cells.length - width);
  // "Prende a planta, absorve água": a space follows a comma of prose, and none follows a CSV's.
  while (cells.length - (end - clueColumn) > labels.length && /^ \S/.test(cells[end] ?? '')) end++;
  const pieces = cells.slice(clue, end);
  const text = pieces.slice(0, pieces.findLastIndex(isFilled) + 1).join(separator);
  return [...cells.slice(0, clue), text.replace(/^ +"([^"]*)"$/, '$1'), ...cells.slice(end)];
}

/** The cells of a row's word and clue. */
export function pairOf(table: Table, row: Row, columns: Columns): { word: string; clue: string } {
  const { wordColumn, clueColumn } = columns;
  if (row.isLoose) {
    const [first = '', second = ''] = row.cells;
    const isClueFirst = clueColumn > 0 && clueColumn < wordColumn && isFilled(second);
    return isClueFirst
      ? { word: second, clue: first }
      : { word: first, clue: clueColumn ? second : '' };
  }
  const cells = withWholeClue(table, row, columns);
  const word = cells[wordColumn - 1] ?? '';
  const options = cells.filter((_, column) => table.labels[column] === 'option');
  return {
    word: options.length > 0 ? rightAnswer(word, options) : word,
    clue: cells[clueColumn - 1] ?? '',
  };
}
