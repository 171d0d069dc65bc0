import { WORD_LIST_LIMITS } from '@letreiro/core';
import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { tooLarge, unreadable, type RefusedFile } from './refusals';

export interface Sheet {
  name: string;
  rows: string[][];
}

/** Deflate expands about 1,000 times at most, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;
const MAX_CELLS = 5_000_000;

/** The names and total size that the archive declares. Nothing is unpacked. */
function readIndex(bytes: Uint8Array): { names: string[]; size: number } {
  const index = { names: new Array<string>(), size: 0 };
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      index.names.push(name);
      index.size += originalSize;
      return false;
    },
  });
  return index;
}

/** The XML parts, or null as soon as they pass the limit, whatever sizes were declared. */
function unpack(bytes: Uint8Array): Map<string, Buffer> | null {
  const parts = new Map<string, Buffer>();
  let size = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (final && /\.(xml|rels)$/.test(file.name)) parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > WORD_LIST_LIMITS.unpackedBytes) return null;
  }
  return parts;
}

/** The reader fills in the whole grid, so one stray value at XFD1048576 would exhaust memory. */
function gridSize(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)\s[^<>]*>/g)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? '0';
    if (name === 'row') rows = Math.max(rows + 1, Number(address));
    else if (!tag.endsWith('/>')) {
      const letters = [...address.replace(/\d/g, '')];
      const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      columns = Math.max(columns, column);
    }
  }
  return rows * columns;
}

const cellText = (cell: unknown): string => {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' ? cell : cell === null ? '' : JSON.stringify(cell);
};

async function readSheets(bytes: Uint8Array): Promise<{ sheets: Sheet[] } | RefusedFile> {
  const { names, size } = readIndex(bytes);
  if (size > WORD_LIST_LIMITS.unpackedBytes) return tooLarge('unpackedBytes');
  if (names.includes('word/document.xml')) return unreadable('docx');
  if (names.includes('content.xml')) return unreadable('opendocument');
  if (!names.includes('xl/workbook.xml')) return unreadable('binary');

  const parts = unpack(bytes);
  if (!parts) return tooLarge('unpackedBytes');
  const cells = [...parts.values()].reduce((sum, part) => sum + gridSize(part.toString()), 0);
  if (!(cells <= MAX_CELLS)) return tooLarge('unpackedBytes');

  // Packed again, so that the reader sees only what was measured.
  const measured = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  const sheets = await readXlsxFile(measured);
  return {
    sheets: sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)),
    })),
  };
}

/** The sheets of an xlsx file, with every cell as text. */
export const readWorkbook = (bytes: Uint8Array): Promise<{ sheets: Sheet[] } | RefusedFile> =>
  readSheets(bytes).catch(() => unreadable('damaged'));
