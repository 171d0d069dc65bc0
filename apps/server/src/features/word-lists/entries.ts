import {
  entryChecker,
  isPicture,
  withAnswerBlanked,
  type ListReading,
  type Orthography,
  type SkippedLine,
  type SkipReason,
  type WordListEntry,
} from '@letreiro/core';
import { isFilled, MAX_ROWS, type Row } from './grid';
import { withoutMarkup } from './markup';
import { pairOf, type Table } from './table';
import { bareWord, readTerm, tidy } from './terms';

const SHOWN_LENGTH = 300;
/** Room for a clue's markup. A cell that is longer is too long whatever it holds. */
const LONGEST_CLUE_CELL = 2000;

/** A row as it is listed when it is left out. */
export function leftOut({ line, lines, text }: Row, reason: SkipReason): SkippedLine {
  const lastLine = lines.at(-1) ?? line;
  return {
    line,
    ...(lastLine > line && { lastLine }),
    text: text.trim().slice(0, SHOWN_LENGTH),
    reason,
  };
}

const cleanClue = (cell: string): string =>
  cell.length > LONGEST_CLUE_CELL ? cell.slice(0, LONGEST_CLUE_CELL) : tidy(withoutMarkup(cell));

/** The third step: each row as an entry, or as left out with its reason. */
export function readEntries(
  table: Table,
  reading: ListReading,
  { language, accents }: Orthography,
) {
  const entries: WordListEntry[] = [];
  const entryLines: [number, number][] = [];
  const skipped: SkippedLine[] = [];
  const check = entryChecker(language, accents);
  const body = new Set(table.body);

  function entryOf(word: string, clue: string): WordListEntry | { reason: SkipReason } {
    if (!isFilled(word)) return { reason: 'no-word' };
    const term = readTerm(bareWord(word), language);
    return 'reason' in term ? term : check(term.word, withAnswerBlanked(clue, term.word, language));
  }

  // A header in doubt may be an entry, so it is listed where it will be seen.
  const isHeader = (row: Row) => row.text === table.header?.text && row !== table.doubtful;

  for (const row of table.rows.slice(0, MAX_ROWS)) {
    if (!body.has(row)) {
      skipped.push(leftOut(row, isHeader(row) ? 'header' : 'title'));
      continue;
    }
    const cells = pairOf(table, row, reading);
    const clue = cleanClue(cells.clue);
    const entry = entryOf(cells.word, clue);
    if ('reason' in entry) {
      skipped.push({ ...leftOut(row, entry.reason), asRead: { word: bareWord(cells.word), clue } });
    } else {
      const picture = row.cells[table.labels.indexOf('picture')]?.trim() ?? '';
      entries.push(isPicture(picture) ? { ...entry, picture } : entry);
      entryLines.push([row.line, row.lines.at(-1) ?? row.line]);
    }
  }
  return { entries, entryLines, skipped, unread: Math.max(0, table.rows.length - MAX_ROWS) };
}
