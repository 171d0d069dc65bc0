import type { Accents, Language, ListReading, ParsedWordList } from '@letreiro/core';
import type { RefusedFile } from '../../files/refusals';
import { readUpload } from '../../files/upload';
import { codePageDoubts } from './code-page';
import { leftOut, readEntries } from './entries';
import { evidenceOf } from './evidence';
import { gridsOf } from './grid';
import { MOST_COLUMNS } from './headers';
import { chooseReading } from './readings';
import { tableOf } from './table';
import { tidy } from './terms';

/** The choices that replace the reader's own, and whether "vovô" may follow "vovó". */
export type ListOptions = Partial<ListReading> & { accents?: Accents };

const SHOWN = { rows: 30, characters: 60 };

/**
 * The words and clues in a file or in pasted text, how they were read, and each line left out.
 * Bytes become grids, the evidence chooses a reading of one, and the reading gives the entries.
 */
export async function parseWordList(
  bytes: Uint8Array,
  language: Language,
  { accents = 'ignored', ...chosen }: ListOptions = {},
): Promise<ParsedWordList | RefusedFile> {
  const upload = await readUpload(bytes, language);
  if ('error' in upload) return upload;
  const grids = gridsOf(upload);
  const evidence = evidenceOf(language);
  const best = chooseReading(grids, chosen, evidence);
  const grid = grids[(best?.reading.sheet ?? chosen.sheet ?? 1) - 1];
  const furniture = grid?.furniture.map((row) => leftOut(row, 'header')) ?? [];
  const otherSheets = grids
    .filter((other) => other !== grid && other.rows.length > 0)
    .map(({ name }) => ({ line: 1, text: name, reason: 'other-sheet' as const }));
  if (!best || !grid) {
    return { entries: [], entryLines: [], skipped: [...furniture, ...otherSheets], doubts: [] };
  }

  const { reading, doubts, separators } = best;
  const table = tableOf(grid, { ...reading, firstRow: chosen.firstRow }, evidence);
  const { entries, entryLines, skipped, unread } = readEntries(table, reading, {
    language,
    accents,
  });
  const moreSkipped = grid.unread + table.unread + unread;
  return {
    entries,
    entryLines,
    skipped: [...[...furniture, ...skipped].sort((a, b) => a.line - b.line), ...otherSheets],
    ...(moreSkipped > 0 && { moreSkipped }),
    doubts: [...codePageDoubts(upload), ...doubts],
    reading,
    grid: {
      sheets: 'sheets' in upload ? grids.map(({ name }) => name) : [],
      separators,
      rows: table.rows.slice(0, SHOWN.rows).map(({ line, cells }) => ({
        line,
        cells: cells.slice(0, MOST_COLUMNS).map((cell) => tidy(cell.slice(0, SHOWN.characters))),
      })),
    },
  };
}
