import { CLUB_LIMITS, type ClassListSkip, type ParsedClassList } from '@letreiro/core';
import { plainName } from '@letreiro/core/club';
import Papa from 'papaparse';
import type { RefusedFile } from '../../files/refusals';
import { readUpload } from '../../files/upload';
import { isTitle, labelOf, nameIn, NUMBERING } from './pupil-names';

/** Ten times the largest class, and wider than any school's export. What lies beyond is not read. */
const MOST_ROWS = 10 * CLUB_LIMITS.members;
const MOST_COLUMNS = 100;
const LONGEST_LINE = 16_000;
const HEADER_WITHIN = 30;

interface Row {
  line: number;
  cells: string[];
}

const filled = (cells: string[]): string[] => cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
const isHeader = ({ cells }: Row): boolean => cells.some((cell) => labelOf(cell) === 'name');
const isMost = <Item>(items: Item[], passes: (item: Item) => boolean): boolean =>
  2 * items.filter(passes).length > items.length;

const rowsOf = (grid: Row[]): Row[] =>
  grid
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, MOST_COLUMNS) }))
    .filter(({ cells }) => filled(cells).length > 0)
    .slice(0, MOST_ROWS);

const hasOpenQuote = (line = ''): boolean => line.split('"').length % 2 === 0;

/** A quoted cell with a line break in it is put back on its first line. */
function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  for (let index = 0; index < lines.length; index++) {
    const [line, next] = lines.slice(index, index + 2);
    if (!hasOpenQuote(line) || !hasOpenQuote(next)) continue;
    lines[index] = [line, next].join(' ');
    lines[index + 1] = '';
  }
  return lines;
}

/** Line by line, so that one stray quote cannot swallow the rest of the class. */
function rowsOfText(text: string, numbers: number[] = []): Row[] {
  const all = linesOf(text);
  const lines = rowsOf(
    all.map((line, index) => ({
      line: numbers[index] ?? index + 1,
      cells: [/^"?sep=/i.test(line) ? '' : line.slice(0, LONGEST_LINE)],
    })),
  );
  const texts = lines.flatMap(({ cells }) => cells);
  const split = (line: string, delimiter: string) =>
    (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).slice(0, CLUB_LIMITS.members + 1);
  const listed = texts.filter((line) => !isTitle(line));
  const delimiter = ['\t', ';', '|', ','].find(
    (mark) =>
      texts
        .slice(0, HEADER_WITHIN)
        .some(
          (line) =>
            line.includes(mark) && split(line, mark).some((cell) => labelOf(cell) === 'name'),
        ) || isMost(listed, (line) => split(line, mark).length > 1),
  );
  const rows = lines.map(({ line, cells: [cell = ''] }) => ({
    line,
    cells: split(cell, delimiter ?? '\t'),
  }));
  const [only] = rows;
  if (only && rows.length === 1 && !isHeader(only) && only.cells.every((cell) => nameIn(cell)))
    return only.cells.map((cell) => ({ line: only.line, cells: [cell] }));
  // "Silva, Ana" on every line is one name, and no table.
  const isSurnameFirst =
    delimiter === ',' &&
    !rows.some((row) => row.cells.length > 1 && isHeader(row)) &&
    isMost(listed, (line) => /^[^,]*\p{L}, \p{L}[^,]*$/u.test(line));
  return isSurnameFirst ? lines : rows;
}

/** Reads a row by the columns that a header names. */
function byHeader({ cells: headings }: Row): (cells: string[]) => string {
  const labels = headings.map(labelOf);
  return (cells) => {
    const under = (label: string) => cells.filter((_, column) => labels[column] === label);
    const [social = ''] = under('social').map((cell) => nameIn(cell));
    // Where "Aluno" is a number and "Nome" the name, the first that holds a name is the one.
    const name = under('name')
      .map((cell) => nameIn(cell))
      .find(Boolean);
    if (social.includes(' ') || !name) return social;
    const surnames = under('surname').map((cell) => nameIn(cell, true));
    return [social || name, ...surnames].filter(Boolean).join(' ');
  };
}

/** With no header, the names are in the first column that has about as many different ones as any. */
function byLooks(rows: Row[]): (cells: string[]) => string {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, column) =>
    rows
      .map(({ cells }) => nameIn(cells[column] ?? ''))
      .filter((name) => /^\D+$/.test(name) || width === 1),
  );
  const counts = columns.map((names) => new Set(names).size);
  const first = counts.findIndex((count) => count >= 0.6 * Math.max(...counts));
  // A column that keeps repeating itself holds shifts or statuses.
  if (width > 1 && 2 * (counts[first] ?? 0) < rows.length) return () => '';
  const hasSurnames =
    !isMost(columns[first] ?? [], (name) => name.includes(' ')) &&
    (counts[first + 1] ?? 0) > Math.max(2, rows.length / 2);
  return (cells) => {
    const name = nameIn(cells[first] ?? '');
    return name && hasSurnames ? `${name} ${nameIn(cells[first + 1] ?? '', true)}`.trim() : name;
  };
}

/** Where the pupils start: after the header, or else at the first row that is shaped like most. */
function startOf(rows: Row[], header: number): number {
  if (header >= 0) return header + 1;
  const shapes = [
    ({ cells }: Row) => filled(cells).length > 1,
    ({ cells }: Row) => NUMBERING.test((filled(cells)[0] ?? '').trim()),
  ].filter((shape) => isMost(rows, shape));
  return rows.findIndex((row) => shapes.every((shape) => shape(row)));
}

function readRows(rows: Row[]): ParsedClassList {
  const top = rows.slice(0, HEADER_WITHIN);
  // A title such as "Alunos" can stand above the real header, which is wider.
  const wide = top.findIndex((row) => isHeader(row) && filled(row.cells).length > 1);
  const header =
    wide >= 0
      ? wide
      : top.findIndex(
          (row) => isHeader(row) && !isMost(rows, ({ cells }) => filled(cells).length > 1),
        );
  const start = startOf(rows, header);
  const headerRow = rows[header];
  const read = headerRow ? byHeader(headerRow) : byLooks(rows.slice(start));
  const list: ParsedClassList = { names: [], skipped: [], repeated: [] };
  const seen = new Set<string>();

  function reasonToSkip(row: Row, index: number, name: string): ClassListSkip | null {
    const [first = '', ...others] = filled(row.cells);
    if (index < start || isHeader(row) || (others.length === 0 && isTitle(first))) return 'title';
    if (!name || isTitle(name)) return 'no-name';
    if ([...name].length > CLUB_LIMITS.nameLength) return 'too-long';
    return list.names.length === CLUB_LIMITS.members ? 'too-many' : null;
  }

  rows.forEach((row, index) => {
    const name = read(row.cells);
    const reason = reasonToSkip(row, index, name);
    if (reason) {
      list.skipped.push({
        line: row.line,
        text: filled(row.cells).join(' ').slice(0, 200),
        reason,
      });
      return;
    }
    if (seen.has(plainName(name))) list.repeated.push(name);
    seen.add(plainName(name));
    list.names.push(name);
  });
  return list;
}

/** One column may hold a CSV that Excel opened with the wrong delimiter. */
const rowsOfSheet = (grid: Row[]): Row[] =>
  grid.every(({ cells }) => filled(cells).length <= 1)
    ? rowsOfText(
        grid.map(({ cells }) => (filled(cells)[0] ?? '').replace(/\s/g, ' ')).join('\n'),
        grid.map(({ line }) => line),
      )
    : rowsOf(grid);

/** The pupils' names in a txt, CSV, TSV, xlsx or docx file or in pasted text, and no other column. */
export async function parseClassList(bytes: Uint8Array): Promise<ParsedClassList | RefusedFile> {
  const upload = await readUpload(bytes);
  if ('error' in upload) return upload;
  if ('text' in upload) return readRows(rowsOfText(upload.text));
  const sheets = upload.sheets
    .map(({ name, rows }) => ({ name, rows: rowsOfSheet(rows) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen =
    sheets.find(({ rows }) => rows.slice(0, HEADER_WITHIN).some(isHeader)) ?? sheets[0];
  const list = readRows(chosen?.rows ?? []);
  for (const { name } of sheets.filter((sheet) => sheet !== chosen))
    list.skipped.push({ line: 1, text: name, reason: 'other-sheet' });
  return list;
}
