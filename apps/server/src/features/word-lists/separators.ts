import Papa from 'papaparse';
import { isFilled, merged, share, type Grid, type Row } from './grid';
import { withoutEmphasis } from './markup';
import { withoutMarker } from './terms';

/** What programs put between the cells of a table. */
export const DELIMITERS = ['\t', ';', '|', ','];

/** What people type between a word and its clue. A hyphen needs a space, or it belongs to the word. */
const TYPED = /\s?(?:[-=]{1,2}>|[→⇒➔➜–—=]|:|\.{3,}|…+|_{2,}|-{2,})|\s-|-\s|\s\/\s|[\t;|]/;
const WEAKLY_TYPED = /\s{3}|\s{2}(?=\S+ \S)|,|\.\s|(?<=\?)\s/;
/** Not "aluno(a)" or "nube (f.)", which are notes. */
const BRACKETED_CLUE = /^([^()]+)\s\((?![\p{L}.]{1,6}\.\))(.+)\)[.,;]?$/u;
const PUNCTUATION = / ?[^\p{L}\p{M}\p{N}\s"'’().]{1,6} ?/gu;
const NUMBERS = /\s(?=\d{1,3}[.)]\s?\p{L})/u;

const SEARCHED_LENGTH = 300;
/** The CSV parser slows down with the square of a line's length. */
const LONGEST_QUOTED_LINE = 16_000;
const MOST_LINES_IN_A_CELL = 20;

export const isTyped = (line: string): boolean =>
  TYPED.test(withoutMarker(line).trim().slice(0, SEARCHED_LENGTH));

/** A typed line as a word and a clue, in either order, or as one cell. */
export function splitTyped(line: string): string[] {
  const text = withoutMarker(withoutEmphasis(line)).trim();
  const start = text
    .slice(0, SEARCHED_LENGTH)
    .replace(/\([^()]*\)/g, (brackets) => 'x'.repeat(brackets.length));
  const found = TYPED.exec(start) ?? WEAKLY_TYPED.exec(start);
  if (found) return [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return BRACKETED_CLUE.exec(text)?.slice(1) ?? [text];
}

/** A way to cut a grid's lines, and how likely it is before any word is looked at. */
export interface Separator {
  separator: string;
  odds: number;
}

/** The separators worth trying: the usual ones, and any punctuation that many lines have. */
export function separatorsOf({ isCut, rows }: Grid): Separator[] {
  if (isCut) return [{ separator: 'cells', odds: 1 }];
  const lines = rows.map(({ text }) => withoutMarker(text.slice(0, SEARCHED_LENGTH)));
  const marks = new Set(lines.flatMap((line) => line.match(PUNCTUATION) ?? []));
  const common = (candidates: string[]) =>
    candidates
      .map((mark) => ({ mark, part: share(lines, (line) => line.includes(mark)) }))
      .filter(({ part }) => part >= 0.3)
      .sort((a, b) => b.part - a.part)
      .slice(0, 4);
  return [
    ...common(DELIMITERS).map(({ mark, part }) => ({ separator: mark, odds: 0.9 + 0.25 * part })),
    { separator: 'any', odds: 1 },
    // A bare hyphen is more often a part of the word.
    ...common([...marks].filter((mark) => ![...DELIMITERS, '!'].includes(mark.trim()))).map(
      ({ mark }) => ({
        separator: mark,
        odds: mark === '-' ? 0.6 : 0.95,
      }),
    ),
    ...common(['  ']).map(({ mark }) => ({ separator: mark, odds: 0.95 })),
    ...(lines.some((line) => NUMBERS.test(line)) ? [{ separator: 'numbers', odds: 0.95 }] : []),
    { separator: ' ', odds: 0.4 },
    { separator: 'none', odds: 0.9 },
  ];
}

function parseQuoted(text: string, delimiter: string): string[] | null {
  if (!text.includes('"') || text.length > LONGEST_QUOTED_LINE) return null;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

/** Record by record, so that one stray quote cannot swallow the rest of the file. */
function cutRecords(lines: Row[], delimiter: string): Row[] {
  const oddQuotes = lines.map(({ text }) => text.split('"').length % 2 === 0);
  let next = 0;
  return lines.flatMap((row, index) => {
    if (index < next) return [];
    const extra = oddQuotes[index]
      ? oddQuotes.slice(index + 1, index + MOST_LINES_IN_A_CELL).indexOf(true) + 1
      : 0;
    const record = merged(row, lines.slice(index + 1, index + extra + 1), []);
    const cells = parseQuoted(record.text, delimiter);
    if (!cells) return cutAt(row, row.text, delimiter);
    next = index + extra + 1;
    return { ...record, cells };
  });
}

const cutAt = (row: Row, text: string, separator: string): Row =>
  text.includes(separator)
    ? { ...row, cells: text.split(separator) }
    : { ...row, cells: splitTyped(row.text), isLoose: true };

function cutLine(row: Row, separator: string): Row {
  if (separator === 'none') return row;
  if (separator === 'any') return { ...row, cells: splitTyped(row.text) };
  if (separator === 'numbers') return { ...row, cells: row.text.split(NUMBERS) };
  return cutAt(row, withoutMarker(withoutEmphasis(row.text)).trim(), separator);
}

/** A grid's rows in cells. */
export function cut({ isCut, rows }: Grid, separator: string): Row[] {
  if (isCut) return rows;
  if (!DELIMITERS.includes(separator)) return rows.map((row) => cutLine(row, separator));
  // A Markdown table has a bar before its first column too.
  return cutRecords(rows, separator).map((row) =>
    separator === '|' && !isFilled(row.cells[0] ?? '')
      ? { ...row, cells: row.cells.slice(1) }
      : row,
  );
}
