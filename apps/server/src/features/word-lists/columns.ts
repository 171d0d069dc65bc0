import { labelOf } from './headers';
import { isFilled, type Row } from './rows';
import { wordiness } from './terms';

/** Where a row keeps a word and its clue. */
export interface Columns {
  word: number;
  clue: number | undefined;
}

const MOST_COLUMNS = 50;
const SAMPLE_ROWS = 100;
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Each column's different values, so that a column of categories weighs little. */
function valuesByColumn(body: Row[]): string[][] {
  const sample = body.slice(0, SAMPLE_ROWS);
  return Array.from({ length: MOST_COLUMNS }, (_, column) => [
    ...new Set(sample.map(({ cells }) => cells[column] ?? '').filter(isFilled)),
  ]);
}

/** By the header where it speaks, else by the contents. A sheet may hold lists side by side. */
export function findColumns(body: Row[], header: Row | undefined): Columns[] {
  const headings = header?.cells.slice(0, MOST_COLUMNS) ?? [];
  const labels = headings.map(labelOf);
  const named = (label: string) =>
    labels.flatMap((other, column) => (other === label ? [column] : []));
  const [words, clues] = [named('word'), named('clue')];
  if (words.length > 1 && words.length === clues.length) {
    return words.map((word, index) => ({ word, clue: clues[index] }));
  }

  const values = valuesByColumn(body);
  const scores = values.map((cells, column) =>
    labels[column] === 'clue' || (words.length > 0 && !words.includes(column))
      ? -1
      : sum(cells.map(wordiness)),
  );
  // Words usually come first, so a later column must be clearly more like words to win.
  const word = scores.findIndex((score) => score >= 0.6 * Math.max(0, ...scores));
  const lengths = values.map((cells, column) => {
    const isNumbering =
      column < word &&
      cells.every((cell) => !/\p{L}{2}/u.test(cell) && /^[\s\w.)•*-]*$/.test(cell));
    return column === word || labels[column] === 'other' || isNumbering
      ? 0
      : sum(cells.map((cell) => cell.length));
  });
  const longest = Math.max(...lengths);
  return [{ word, clue: clues[0] ?? (longest > 0 ? lengths.indexOf(longest) : undefined) }];
}

/** The number of cells that most rows have; the smaller in a tie. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0] ?? 1;
}

/** Puts back together a clue that was typed with the delimiter in it and no quotes around it. */
export function rejoinClue(
  cells: string[],
  clue: number,
  delimiter: string,
  width: number,
  named: number,
): string[] {
  let end = clue + 1 + Math.max(0, cells.length - width);
  // "Prende a planta, absorve água": a space follows a comma of prose, and none follows a CSV's.
  while (cells.length - (end - clue - 1) > named && /^ \S/.test(cells[end] ?? '')) end++;
  const pieces = cells.slice(clue, end);
  const text = pieces.slice(0, pieces.findLastIndex(isFilled) + 1).join(delimiter);
  return [...cells.slice(0, clue), text.replace(/^ +"([^"]*)"$/, '$1'), ...cells.slice(end)];
}
