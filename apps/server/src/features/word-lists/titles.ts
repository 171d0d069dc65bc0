import type { Evidence } from './evidence';
import { filledCells, type Row } from './grid';
import { isFullHeader, labelOf, labelsOf } from './headers';
import { countWords, hasMarker, tidy } from './terms';

const MOST_TITLE_ROWS = 20;
const MOST_ROWS_OVER_A_FORM = 5;
const SAMPLE_ROWS = 100;
/** A worksheet's heading: "Professora: Ana Lima", "Ciências - 7º ano". */
const SCHOOL_HEADING =
  /^(?:lista de (?:palavras|palabras)|(?:word|spelling|vocabulary) list|(?:vocabul[aá]r(?:io|y)|palavras|palabras) (?:d[aeo]l?|sobre|for|co[mn]) |(?:ditado|dictado)[\s.,;]*$|(?:escola|escuela|school|prof(?:ess?ora?)?|teacher|turma|class|curso|tema|topic|disciplina|data|date|fecha|nome|name|nombre):[;,]? ?\S+(?: \S+){0,2}$)|(?:^|[-–,:] )(?:\d ?[ºª°o] ?(?:ano|año|série|grado|bimestre)|\d(?:st|nd|rd|th) grade|(?:grade|year|unit|week|unidade?|semana|capítulo|chapter|aula) \d+)(?: ?\w)?[\s.,;]{0,50}$/i;

/** A line for the pupil to fill in: "Nome: ______". */
const FORM_LINE =
  /^(?:nome|name|nombre|alun[oa]|data|date|fecha|turma)(?:\(a\))?:? ?_{3}[_/ ]*(?:$|\S+(?::| ?_))/i;

const shortText = (row: Row): string => tidy(row.text.slice(0, 300));
const isAlone = (row: Row): boolean => filledCells(row).length === 1;
const isInCapitals = ({ text }: Row): boolean => /\p{Lu}{5}/u.test(text) && !/\p{Ll}/u.test(text);
const followsGap = (row: Row | undefined, previous: Row | undefined): boolean =>
  row !== undefined && previous !== undefined && row.line > (previous.lines.at(-1) ?? 0) + 1;
const isMarkedHeading = (row: Row): boolean =>
  /^#+ \p{L}/u.test(row.text) || (isAlone(row) && /^[^:]+:$/.test(shortText(row)));

/** How unlike the others a row is. A trait that all of them have and it lacks counts about 1. */
function oddityAmong(others: Row[]): (row: Row, isApart: boolean) => number {
  const sample = others.slice(0, SAMPLE_ROWS);
  // A few rows make a weaker habit than many.
  const habit = (has: (row: Row, index: number) => boolean) =>
    sample.filter(has).length / (sample.length + 0.3);
  const clues = habit((row) => !isAlone(row));
  const markers = habit(({ text }) => hasMarker(text));
  const lowerCase = Math.max(0, 1 - 3 * habit(isInCapitals));
  const closeness = Math.max(0, 1 - 2 * habit((row, index) => followsGap(row, sample[index - 1])));
  return (row, isApart) => {
    const unmarked = hasMarker(row.text) ? -markers : markers;
    if (!isAlone(row)) return unmarked;
    const phrase = countWords(row.text) > 1 ? 0.3 : 0;
    return (
      unmarked + clues + phrase + (isInCapitals(row) ? lowerCase : 0) + (isApart ? closeness : 0)
    );
  };
}

/** The rows that head a part of the list. Among entries, it takes two odd traits to be one. */
export function headingsIn(body: Row[]): Set<Row> {
  const oddity = oddityAmong(body);
  const standsOut = (row: Row, index: number) =>
    isAlone(row) && index < body.length - 1 && oddity(row, followsGap(row, body[index - 1])) > 1.4;
  const isNamed = (row: Row) =>
    isAlone(row) &&
    !hasMarker(row.text) &&
    countWords(row.text) > 1 &&
    SCHOOL_HEADING.test(shortText(row));
  return new Set(
    body.filter((row, index) => isMarkedHeading(row) || isNamed(row) || standsOut(row, index)),
  );
}

function isTitle(row: Row, below: Row[], { wordiness }: Evidence): boolean {
  const [next, afterNext] = below;
  if (isMarkedHeading(row)) return true;
  if (!next || next.line === row.line) return false;
  if (!hasMarker(row.text) && SCHOOL_HEADING.test(shortText(row))) return true;
  if (isAlone(row) && countWords(row.text) > 2 && wordiness(row.text) < 0.3)
    return !hasMarker(row.text);
  const isApart = followsGap(next, row) || next.line === afterNext?.line;
  return afterNext !== undefined && oddityAmong(below)(row, isApart) >= 0.9;
}

/** A row that names just one column: "Palavras", or "Animal;Dica". */
function isPartialHeader(row: Row): boolean {
  const cells = filledCells(row).slice(0, 10);
  const labels = cells.map(labelOf);
  return (
    (labels.includes('word') || labels.slice(1).includes('clue')) &&
    !hasMarker(row.text) &&
    !SCHOOL_HEADING.test(shortText(row)) &&
    cells.every((cell, column) => labels[column] ?? countWords(cell) <= 2)
  );
}

/** One word over a column of sentences, as "Animal;Característica", or a phrase over single words. */
function mayBeHeader(row: Row, below: Row[]): boolean {
  const longest = (other: Row) => Math.max(0, ...other.cells.slice(0, 10).map(countWords));
  const sample = below.slice(0, 10);
  if (sample.length < 3) return false;
  return isAlone(row)
    ? longest(row) > 1 && !hasMarker(row.text) && sample.every((other) => longest(other) === 1)
    : longest(row) === 1 && sample.every((other) => longest(other) > 2);
}

/** Where a list's entries start. */
export interface Top {
  /** The index of the first entry's row. */
  start: number;
  header?: Row;
  /** The row that may be on the wrong side of the start. */
  doubtful?: Row;
}

function guessTop(rows: Row[], evidence: Evidence): Top {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const couldBeEntry = (row: Row) => evidence.wordiness(filledCells(row)[0] ?? '') >= 0.4;
  const entriesAbove = (index: number) =>
    top
      .slice(0, index)
      .filter(
        (row) =>
          !isAlone(row) &&
          couldBeEntry(row) &&
          !/:\s*$/.test(row.cells[0] ?? '') &&
          !SCHOOL_HEADING.test(shortText(row)),
      );

  const full = top.findIndex((row) => isFullHeader(labelsOf(row.cells, evidence.language)));
  const header = top[full];
  if (header && entriesAbove(full).length < 3) {
    // "certo;errado" may as well open a list of opposites.
    const labels = labelsOf(header.cells, evidence.language);
    const isSure = labels.includes('clue') || !labels.includes('key');
    return {
      start: full + 1,
      header,
      doubtful: entriesAbove(full)[0] ?? (isSure ? undefined : header),
    };
  }

  const form = top
    .slice(0, MOST_ROWS_OVER_A_FORM + 1)
    .findLastIndex((row) => FORM_LINE.test(shortText(row)));
  const start = top.findIndex(
    (row, index) =>
      index > form &&
      (isPartialHeader(row) || !isTitle(row, rows.slice(index + 1, index + SAMPLE_ROWS), evidence)),
  );
  const first = rows[start];
  if (!first) return { start: top.length };
  if (isPartialHeader(first)) {
    // "Conceito;Característica" is a header, but "termo;prazo" an entry.
    const isSure = isAlone(first) || first.cells.some((cell) => labelOf(cell) === 'clue');
    return { start: start + 1, header: first, doubtful: isSure ? undefined : first };
  }
  if (mayBeHeader(first, rows.slice(start + 1))) return { start, doubtful: first };
  const doubtful = top
    .slice(form + 1, start)
    .findLast((row) => couldBeEntry(row) && !isMarkedHeading(row));
  return { start, doubtful };
}

/** Parts a list's titles and header from its entries, at `firstRow` if that is given. */
export function findTop(rows: Row[], evidence: Evidence, firstRow?: number): Top {
  const guess = guessTop(rows, evidence);
  if (firstRow === undefined) return guess;
  const start =
    rows[guess.start]?.line === firstRow
      ? guess.start
      : rows.filter(({ line }) => line < firstRow).length;
  return { start, header: start >= guess.start ? guess.header : undefined };
}
