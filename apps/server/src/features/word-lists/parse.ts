import type { Language, ParsedWordList } from '@letreiro/core';
import { readEntries } from './entries';
import { isFullHeader } from './headers';
import type { RefusedFile } from '../../files/refusals';
import { filledCells, isFilled, MAX_ROWS, type Row } from './rows';
import { splitLines, unfoldLines } from './separators';
import { oneRowPerWord } from './shapes';
import { readUpload } from '../../files/upload';
import type { Sheet } from '../../files/workbook';

/** Nothing but spaces, delimiters or a ruled line, such as the one under a Markdown header. */
const BLANK = /^[\s\u200b\ufeff,;|:"=_-]*$/;

function parseRows(
  rows: Row[],
  delimiter: string | null,
  unread: number,
  language: Language,
): ParsedWordList {
  const words = oneRowPerWord(rows);
  const list = readEntries(words.slice(0, MAX_ROWS), delimiter, language);
  const moreSkipped = unread + Math.max(0, words.length - MAX_ROWS);
  return moreSkipped > 0 ? { ...list, moreSkipped } : list;
}

function parseLines(texts: string[], language: Language): ParsedWordList {
  const lines = unfoldLines(
    texts.flatMap((text, index) =>
      BLANK.test(text) ? [] : [{ line: index + 1, text, cells: [] }],
    ),
  );
  const { rows, delimiter } = splitLines(lines.slice(0, MAX_ROWS));
  return parseRows(rows, delimiter, Math.max(0, lines.length - MAX_ROWS), language);
}

function parseSheet(sheet: Sheet, language: Language): ParsedWordList {
  const rows = sheet.rows.flatMap(({ cells, line }) =>
    cells.some(isFilled) ? [{ line, text: cells.filter(isFilled).join('\t'), cells }] : [],
  );
  // One column may hold typed lines, or a CSV that Excel opened with the wrong delimiter.
  if (rows.every((row) => filledCells(row).length === 1)) {
    const column = rows[0]?.cells.findIndex(isFilled) ?? 0;
    if (rows.every(({ cells }) => isFilled(cells[column] ?? ''))) {
      return parseLines(
        sheet.rows.map(({ cells }) => cells[column] ?? ''),
        language,
      );
    }
  }
  return parseRows(rows.slice(0, MAX_ROWS), null, Math.max(0, rows.length - MAX_ROWS), language);
}

/** Reads the first sheet with a header, else the first with anything in it, and names the others. */
function parseWorkbook(sheets: Sheet[], language: Language): ParsedWordList {
  const used = sheets.filter(({ rows }) => rows.length > 0);
  const chosen =
    used.find(({ rows }) => rows.slice(0, 20).some(({ cells }) => isFullHeader(cells))) ?? used[0];
  if (!chosen) return { entries: [], skipped: [] };
  const list = parseSheet(chosen, language);
  for (const { name } of used.filter((sheet) => sheet !== chosen)) {
    list.skipped.push({ line: 1, text: name, reason: 'other-sheet' });
  }
  return list;
}

/** The words and clues in a txt, CSV, TSV or xlsx file or in pasted text, and each line left out. */
export async function parseWordList(
  bytes: Uint8Array,
  language: Language,
): Promise<ParsedWordList | RefusedFile> {
  const upload = await readUpload(bytes);
  if ('error' in upload) return upload;
  if ('sheets' in upload) return parseWorkbook(upload.sheets, language);
  return parseLines(upload.text.split(/\r\n|[\n\r\v\f\u2028\u2029]/), language);
}
