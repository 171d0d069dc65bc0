import { isFullHeader, labelOf } from './headers';
import { filledCells, isFilled, share, type Row } from './rows';
import { countWords, hasMarker, wordiness } from './terms';

const SAMPLE_CELLS = 500;

/** "Palavra: raiz" above "Dica: …", or a sheet whose first two rows are the words and their clues. */
function fromLabelledRows(rows: Row[]): Row[] | null {
  const label = (row: Row | undefined) =>
    row && filledCells(row).length > 1 ? labelOf(row.cells[0] ?? '') : null;
  if (share(rows, (row) => label(row) === 'word' || label(row) === 'clue') <= 0.5) return null;
  const hasPair = rows.some(
    (row, index) => label(row) === 'word' && label(rows[index + 1]) === 'clue',
  );
  if (!hasPair || rows.some((row) => isFullHeader(row.cells))) return null;
  return rows.flatMap((row, index) => {
    if (label(row) === 'clue' && label(rows[index - 1]) === 'word') return [];
    if (label(row) !== 'word') return [row];
    const clues = label(rows[index + 1]) === 'clue' ? rows[index + 1]?.cells : [];
    return row.cells
      .slice(1)
      .map((word, column) => {
        const cells = [word, clues?.[column + 1] ?? ''];
        return { line: row.line, text: cells.filter(isFilled).join(': '), cells };
      })
      .filter(({ text }) => text !== '');
  });
}

/** Each word on a line of its own with its clue on the next, as a table pasted from a document. */
function fromAlternateLines(rows: Row[]): Row[] | null {
  const body = rows.slice(rows.length % 2);
  const words = body.filter((_, index) => index % 2 === 0);
  const clues = body.filter((_, index) => index % 2 === 1);
  const isSentence = ({ text }: Row) =>
    countWords(text) > 2 && wordiness(text) < 0.5 && !/^\s*\d+[.)]/.test(text);
  const alternates =
    words.length > 1 &&
    words.every((row) => filledCells(row).length === 1) &&
    share(words, ({ text }) => wordiness(text) > 0.5) > 0.7 &&
    share(clues, (row) => isSentence(row) && wordiness(row.cells[0] ?? '') < 1) > 0.7;
  if (!alternates) return null;
  const paired = words.map((row, index) => ({
    ...row,
    cells: [row.text, clues[index]?.text ?? ''],
  }));
  return [...rows.slice(0, rows.length % 2), ...paired];
}

/** "gato, rato e pato", on one line or several, as against a table of words and one-word clues. */
function fromRunningWords(rows: Row[]): Row[] | null {
  const wide = rows.filter((row) => filledCells(row).length > 1);
  if (wide.length === 0 || wide.slice(0, 20).some((row) => isFullHeader(row.cells))) return null;
  const widths = wide.map((row) => filledCells(row).length);
  const cells = wide.flatMap(filledCells).slice(0, SAMPLE_CELLS);
  const single = share(cells, (cell) => countWords(cell) === 1 && /\p{L}/u.test(cell));
  const isProse = wide.every(({ text }) => /[,;] /.test(text));
  const runs =
    wide.length > 1
      ? single > 0.7 && share(widths, (width) => width > (isProse ? 2 : 3)) >= 0.5
      : cells.length > 2
        ? single > 0.5 || cells.every((cell) => wordiness(cell) > 0.5)
        : rows.length === 1 &&
          isProse &&
          (single === 1 || /, \S+ (?:e|y|and) \S+$/.test(rows[0]?.text ?? ''));
  if (!runs) return null;
  return rows.flatMap((row, index) => {
    const items = filledCells(row);
    if (items.length === 1) return [row];
    const last =
      items
        .pop()
        ?.split(/(?:^|\s)(?:e|y|and|&)\s/)
        .filter(isFilled) ?? [];
    const lead =
      index === 0
        ? items
            .shift()
            ?.split(/(?<=:)/)
            .filter(isFilled)
        : [];
    return [...(lead ?? []), ...items, ...last].map((text) => ({
      line: row.line,
      text,
      cells: [text],
    }));
  });
}

/** "Palavras: gato, rato, pato" is a list, where "Gato: mia, caça, dorme" among others is an entry. */
function fromIntroducedWords(rows: Row[]): Row[] {
  // Under a header, "palavra" is one more word and what follows it is its clue.
  if (rows.slice(0, 20).some((row) => isFullHeader(row.cells))) return rows;
  return rows.flatMap((row) => {
    const [lead = '', rest = ''] = row.cells;
    const items = rest.split(/[,;]/);
    const isLabel = labelOf(lead) === 'word';
    const isList =
      row.cells.length === 2 &&
      items.length > 2 &&
      (isLabel || (rows.length === 1 && items.length > 3));
    const words = isList && !hasMarker(row.text) && fromRunningWords([{ ...row, cells: items }]);
    if (!words) return [row];
    return isLabel ? words : [{ line: row.line, text: `${lead}:`, cells: [lead] }, ...words];
  });
}

/** A single line of words with only spaces between them, too many to be one term. */
function fromSpacedWords([row, ...others]: Row[]): Row[] | null {
  if (!row || others.length > 0 || row.cells.length > 1) return null;
  const words = row.text.trim().split(/\s+/);
  if (words.length < 4 || !words.every((word) => wordiness(word) === 1)) return null;
  return words.map((text) => ({ line: row.line, text, cells: [text] }));
}

/** Rewrites the other shapes of list as one row for each word. */
export const oneRowPerWord = (rows: Row[]): Row[] =>
  fromLabelledRows(rows) ??
  fromAlternateLines(rows) ??
  fromRunningWords(rows) ??
  fromSpacedWords(rows) ??
  fromIntroducedWords(rows);
