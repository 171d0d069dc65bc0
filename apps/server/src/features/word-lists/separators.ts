import Papa from 'papaparse';
import { isFullHeader } from './headers';
import { isFilled, share, type Row } from './rows';
import { countWords, withoutMarker } from './terms';

const DELIMITERS = ['\t', ';', '|', ','];

/** What people type between a word and its clue. A hyphen needs a space, or it belongs to the word. */
const TYPED = /\s?(?:[-=]{1,2}>|[→⇒➔➜–—=]|:|\.{3,}|…+|_{2,}|-{2,})|\s-|-\s|\s\/\s/;
const WEAKLY_TYPED = /\t|\s{3}|\s{2}(?=\S+ \S)|[;|,]|\.\s|(?<=\?)\s|-(?=\S+ \S+ \S)/;
const BRACKETED = /^([^()]+)\((.+)\)[.,;]?$/;

const SAMPLE_LINES = 200;
const SEARCHED_LENGTH = 300;
/** The CSV parser slows down with the square of a line's length. */
const LONGEST_QUOTED_LINE = 16_000;
const MOST_LINES_IN_A_CELL = 20;

/** A typed line as a word and a clue, in either order, or as one cell. */
export function splitTyped(line: string): string[] {
  const text = withoutMarker(line).trim();
  const start = text.slice(0, SEARCHED_LENGTH);
  const typed = TYPED.exec(start);
  const bracketed = BRACKETED.exec(text);
  if (bracketed && (!typed || typed.index > text.indexOf('('))) return bracketed.slice(1);
  const weak = WEAKLY_TYPED.exec(start);
  // In "raiz; prende a planta: absorve água" the later, stronger mark is part of the clue.
  const weakComesFirst =
    weak &&
    typed &&
    /[\t;|]/.test(weak[0]) &&
    start.slice(weak.index, typed.index).trim().length > 1;
  const found = weakComesFirst ? weak : (typed ?? weak);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

/** The delimiter of a table, or null when the lines are typed prose. */
function findDelimiter(rows: Row[]): string | null {
  const lines = rows
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => withoutMarker(text.slice(0, SEARCHED_LENGTH)));
  for (const line of lines.slice(0, 20)) {
    const named = DELIMITERS.find((delimiter) => isFullHeader(line.split(delimiter)));
    if (named) return named;
    if (line.split(' - ').length > 2 && isFullHeader(line.split(' - '))) return ' - ';
  }
  const split = lines
    .map((line) => line.replace(/"[^"]*"/g, 'x'))
    .filter((line) => /[\t;|,]/.test(line) || TYPED.test(line));
  const leads = (delimiter: string) => (line: string) => {
    const [first = '', ...rest] = line.split(delimiter);
    const followsWord =
      TYPED.test(first) ||
      /\([^)]*$|\S\s{3,}\S/.test(first) ||
      (delimiter === ';' && /^[^\s,]+,\S/.test(first));
    return rest.length > 0 && (delimiter === '\t' || !followsWord);
  };
  const [best] = DELIMITERS.filter((delimiter) => share(split, leads(delimiter)) >= 0.5);
  return best ?? null;
}

function parseQuoted(text: string, delimiter: string): string[] | null {
  if (!text.includes('"') || text.length > LONGEST_QUOTED_LINE) return null;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

/** Record by record, so that one stray quote cannot swallow the rest of the file. */
function splitTable(lines: Row[], delimiter: string): Row[] {
  const oddQuotes = lines.map(({ text }) => text.split('"').length % 2 === 0);
  const rows: Row[] = [];
  let next = 0;
  lines.forEach((row, index) => {
    if (index < next) return;
    const extra = oddQuotes[index]
      ? oddQuotes.slice(index + 1, index + MOST_LINES_IN_A_CELL).indexOf(true) + 1
      : 0;
    const text = lines
      .slice(index, index + extra + 1)
      .map((line) => line.text)
      .join('\n');
    const cells = parseQuoted(text, delimiter);
    if (cells) next = index + extra + 1;
    rows.push(cells ? { ...row, text, cells } : { ...row, cells: row.text.split(delimiter) });
  });
  return rows.filter(({ cells }) => cells.some(isFilled));
}

/** A whole list on one line: "1. gato 2. rato", "gato • rato" or "gato: mia; rato: rói". */
function unfold(row: Row): Row[] {
  const numbered = row.text.split(/\s(?=\d{1,3}[.)]\s?\p{L}|[•·]\s)/u);
  const paired = row.text.split(row.text.includes(';') ? ';' : ',').filter(isFilled);
  const arePairs = paired.every(
    (pair) => TYPED.test(withoutMarker(pair)) || BRACKETED.test(pair.trim()),
  );
  const slashed = row.text.split(/\/|\s[-–]\s/);
  const areWords = slashed.length > 2 && slashed.every((word) => countWords(word) === 1);
  const items =
    numbered.length > 2 ? numbered : arePairs ? paired : areWords ? slashed : [row.text];
  return items.map((text) => ({ ...row, text }));
}

/** The lines as they are, unless a single line holds the whole list. */
export const unfoldLines = (lines: Row[]): Row[] =>
  lines.length === 1 ? lines.flatMap(unfold) : lines;

/** Cuts lines into cells, at the delimiter that Excel's "sep=;" declares or that the lines show. */
export function splitLines(lines: Row[]): { rows: Row[]; delimiter: string | null } {
  const declared = /^"?sep=(.)"?[\s;,]*$/i.exec(lines[0]?.text ?? '')?.[1];
  if (declared) return { rows: splitTable(lines.slice(1), declared), delimiter: declared };
  const delimiter = findDelimiter(lines);
  if (delimiter) return { rows: splitTable(lines, delimiter), delimiter };
  return { rows: lines.map((row) => ({ ...row, cells: splitTyped(row.text) })), delimiter };
}
