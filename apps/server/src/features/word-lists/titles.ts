import { isFullHeader, labelOf } from './headers';
import { filledCells, share, type Row } from './rows';
import { countWords, hasMarker, tidy, wordiness } from './terms';

const MOST_TITLE_ROWS = 20;
const HEADING = /^#+ |^[^:]+:$/;
const SCHOOL_HEADING =
  /^(?:lista de (?:palavras|palabras)|(?:word|spelling|vocabulary) list|(?:vocabul[aá]r(?:io|y)|palavras|palabras) (?:d[aeo]l?|sobre|for) |(?:prof(?:ess?ora?)?|teacher|turma|class|curso|tema|topic|disciplina|data|date|fecha|nome|name|nombre): \S+(?: \S+){0,2}$)|(?:^|[-–,:] )(?:\d ?[ºª°o] ?(?:ano|año|série|grado|bimestre)|\d(?:st|nd|rd|th) grade|(?:grade|year|unit|week|unidade?|semana|capítulo|chapter|aula) \d+)(?: ?\w)?[\s.,;]{0,50}$/i;

/** A line that introduces a part of the list, wherever it stands. */
export const isHeading = (row: Row): boolean =>
  filledCells(row).length === 1 && HEADING.test(tidy(row.text));

function looksLikeTitle(row: Row, below: Row[]): boolean {
  const cells = filledCells(row);
  const text = tidy(cells.length === 1 ? cells.join('') : row.text);
  const marked = share(below, (other) => hasMarker(other.text));
  if (hasMarker(row.text) && marked > 0.5) return false;
  if (isHeading(row) || SCHOOL_HEADING.test(text)) return true;
  if (below.length > 1 && marked > 0.7) return true;
  if (cells.length > 1 || below.length === 0) return false;
  const [next, afterNext] = below;
  const standsApart =
    next && afterNext && next.line > row.line + 1 && afterNext.line <= next.line + 1;
  const leadsRunningWords = next && next.line > row.line && next.line === afterNext?.line;
  const othersHaveClues = share(below, (other) => filledCells(other).length > 1) > 0.7;
  const isPhrase = countWords(text) > 1 && wordiness(text) < (othersHaveClues ? 0.5 : 0.1);
  const aloneLacksClue =
    row.cells.length === 1 &&
    below.length > 2 &&
    below.every((other) => filledCells(other).length > 1);
  return isPhrase || aloneLacksClue || standsApart === true || leadsRunningWords === true;
}

/** A first row that names just one column: "Palavras", or "Animal;Dica". */
function isPartialHeader(row: Row): boolean {
  const cells = filledCells(row);
  const labels = cells.slice(0, 50).map(labelOf);
  const namesOne = labels.includes('word') || labels.slice(1).includes('clue');
  return (
    namesOne &&
    !hasMarker(row.text) &&
    cells.every((cell) => labelOf(cell) ?? countWords(cell) <= 2)
  );
}

/** Parts the top of a list, its title rows and header, from its body. */
export function splitTop(rows: Row[]): { titles: Row[]; header?: Row; body: Row[] } {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  let at = top.findIndex((row) => isFullHeader(row.cells));
  // Words above a header are the first part of a list that repeats it, not titles.
  if (
    top
      .slice(0, Math.max(at, 0))
      .filter((row) => filledCells(row).length > 1 && wordiness(row.cells[0] ?? '') === 1).length >
    3
  )
    at = -1;
  if (at < 0) {
    at = top.findIndex(
      (row, index) =>
        isPartialHeader(row) || !looksLikeTitle(row, rows.slice(index + 1, index + 50)),
    );
    const first = rows[at];
    if (!first) return { titles: top, body: rows.slice(top.length) };
    if (!isPartialHeader(first)) return { titles: rows.slice(0, at), body: rows.slice(at) };
    // "Vocabulário - Ciências" may be a title and "termo;prazo" an entry, so neither goes unreported.
    const isDoubtful =
      SCHOOL_HEADING.test(tidy(first.text)) ||
      (filledCells(first).length > 1 && !first.cells.some((cell) => labelOf(cell) === 'clue'));
    if (isDoubtful) return { titles: rows.slice(0, at + 1), body: rows.slice(at + 1) };
  }
  return { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
}
