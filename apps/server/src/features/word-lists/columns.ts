import { isFilled } from './grid';
import { MOST_COLUMNS, type Label } from './headers';
import { isHandTyped, type Columns, type Table } from './table';

/** A choice of columns, and how likely it is before any word is looked at. */
export interface ColumnChoice extends Columns {
  odds: number;
  /** Another column that would serve as well for the clues. */
  otherClueColumn?: number;
}

interface Column {
  number: number;
  label: Label | null;
  /** Each only once, so that a column of categories weighs little. */
  values: string[];
}

const hasText = ({ values }: Column) => values.some((cell) => /\p{L}{2}/u.test(cell));
const isNumbering = (column: Column) =>
  !hasText(column) && column.values.every((cell) => /^[\s\w.)•*-]*$/.test(cell));
const weightOf = ({ values }: Column) => values.join('').length;

/** The columns that may hold the clues, the likeliest first. */
function clueColumns(table: Table, columns: Column[], word: number): Column[] {
  const others = columns.filter(({ number }) => number !== word);
  const named = others.find(({ label }) => label === 'clue');
  if (named) return [named];
  const free = others.filter(
    (column) =>
      column.values.length > 0 &&
      (column.label === null || column.label === 'word') &&
      !(column.number < word && isNumbering(column)),
  );
  if (!isHandTyped(table)) return free.sort((a, b) => weightOf(b) - weightOf(a));
  return free.filter(({ number }) => Math.abs(number - word) === 1).slice(-1);
}

/** Each column that may hold the words, with its clues. A header that names one settles it. */
export function columnChoices(table: Table, chosen: Partial<Columns>): ColumnChoice[] {
  const { body, labels } = table;
  const columns = Array.from({ length: Math.min(table.width, MOST_COLUMNS) }, (_, index) => ({
    number: index + 1,
    label: labels[index] ?? null,
    values: [...new Set(body.map(({ cells }) => cells[index] ?? '').filter(isFilled))],
  }));
  const free = columns.filter(({ number }) => number !== chosen.clueColumn);
  const named = (wanted: Label) => free.filter(({ label }) => label === wanted);
  const candidates = [
    named('key'),
    named('word'),
    free.filter((column) => column.label !== 'clue' && hasText(column)),
  ]
    .find(({ length }) => length > 0)
    ?.map(({ number }) => number) ?? [free[0]?.number ?? 1];
  const firstText = columns.find(
    (column) =>
      candidates.includes(column.number) &&
      hasText(column) &&
      column.values.length > 0.6 * body.length,
  );

  return (chosen.wordColumn ? [chosen.wordColumn] : candidates.slice(0, 10)).map((wordColumn) => {
    const [clue, other] =
      chosen.clueColumn === undefined ? clueColumns(table, columns, wordColumn) : [];
    const clueColumn = chosen.clueColumn ?? clue?.number ?? 0;
    return {
      wordColumn,
      clueColumn: clueColumn === wordColumn ? 0 : clueColumn,
      // Words usually come first, so a later column must be clearly more like words to win.
      odds: firstText && firstText.number < wordColumn && !chosen.wordColumn ? 0.6 : 1,
      otherClueColumn:
        clue &&
        other &&
        other.values.length > 0.6 * body.length &&
        weightOf(other) > 0.6 * weightOf(clue) &&
        table.separator !== ','
          ? other.number
          : undefined,
    };
  });
}
