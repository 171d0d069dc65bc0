import type { Language } from '@letreiro/core';
import { elements, walk, type Attributes, type Parts } from './office';
import { cellShower } from './shown-cells';

/** A sheet's filled rows, each with its number. Columns that are empty throughout are left out. */
export interface Sheet {
  name: string;
  rows: { line: number; cells: string[] }[];
}

/** Of a whole workbook, with the blanks between a row's filled cells. */
const MOST_CELLS = 1_000_000;
/** Counted before a sheet is parsed: 50 kB can hold enough to keep every other upload waiting. */
const MOST_VALUES = 200_000;
/** A cell names a shared text in a few bytes, so the unpacked size says nothing of this. */
const MOST_CHARACTERS = 20_000_000;

const VALUE = /<\/(?:\w+:)?(?:v|is)>/g;
const EMPTY_CELL = /<c r="[^<>]*\/>/g;
const EMPTY_ROW = /<row r="[^<>]*(?:\/>|><\/row>)/g;

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function sharedTexts(xml: string | undefined): string[] {
  const texts: string[] = [];
  let current = '';
  walk(xml, {
    text(text, parent) {
      if (parent === 't') current += text;
    },
    close(name) {
      if (name !== 'si') return;
      texts.push(unescaped(current));
      current = '';
    },
  });
  return texts;
}

const columnOf = (address: string): number =>
  [...address.slice(0, 3).replace(/\d/g, '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );

type FilledRow = { line: number; cells: [column: number, text: string][] };

function filledRows(xml: string, show: (value: string, cell: Attributes) => string): FilledRow[] {
  const rows: FilledRow[] = [];
  let [line, column, value] = [0, 0, ''];
  let cell: Attributes = {};
  // Formatting a whole column stores a million empty rows, which are far quicker cut than parsed.
  walk(xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, ''), {
    open(name, attributes) {
      if (name === 'row') [line, column] = [Number(attributes.r) || line + 1, 0];
      if (name === 'c') {
        [cell, value] = [attributes, ''];
        column = columnOf(attributes.r ?? '') || column + 1;
      }
    },
    text(text, parent) {
      if (parent === 'v' || parent === 't') value += text;
    },
    close(name) {
      const text = name === 'c' ? show(value, cell) : '';
      if (!/\S/.test(text)) return;
      if (rows.at(-1)?.line !== line) rows.push({ line, cells: [] });
      rows.at(-1)?.cells.push([column, text]);
    },
  });
  return rows;
}

/** The sheets of an xlsx file, with every cell as it is shown; null when they hold too much. */
export function readWorkbook(parts: Parts, language: Language): Sheet[] | null {
  const texts = sharedTexts(parts.get('xl/sharedStrings.xml'));
  const shown = cellShower(parts, language);
  const show = (value: string, { t, s }: Attributes) =>
    t === 's' ? (texts[parseInt(value)] ?? '') : shown(value, t, s);
  const links = elements(parts.get('xl/_rels/workbook.xml.rels'), 'Relationships', 'Relationship');
  const paths = new Map(
    links.map(({ Id, Target = '' }) => [Id, Target.replace(/^(?:\/xl\/)?/, 'xl/')]),
  );
  const listed = elements(parts.get('xl/workbook.xml'), 'sheets', 'sheet');
  if (listed.length === 0) throw new RangeError('The workbook has no sheets');

  const sheets: Sheet[] = [];
  let [values, size, characters] = [0, 0, 0];
  for (const { name = '', 'r:id': id } of listed) {
    const path = paths.get(id) ?? '';
    const xml = parts.get(path);
    if (xml === undefined) throw new RangeError('A sheet is missing');
    // Or a workbook could name one large part as a thousand sheets.
    parts.delete(path);
    values += xml.match(VALUE)?.length ?? 0;
    if (values > MOST_VALUES) return null;
    const filled = filledRows(xml, show);
    const used = new Set(filled.flatMap(({ cells }) => cells.map(([column]) => column)));
    const places = new Map([...used].sort((a, b) => a - b).map((column, place) => [column, place]));
    const rows: Sheet['rows'] = [];
    for (const row of filled) {
      const cells: string[] = [];
      for (const [column, text] of row.cells) {
        cells[places.get(column) ?? 0] = text;
        characters += text.length;
      }
      size += cells.length;
      if (size > MOST_CELLS || characters > MOST_CHARACTERS) return null;
      rows.push({ line: row.line, cells: Array.from(cells, (_, place) => cells[place] ?? '') });
    }
    sheets.push({ name, rows });
  }
  return sheets;
}
