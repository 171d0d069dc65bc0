import type { Language } from '@letreiro/core';
import type { Cell, Table } from './table';

export const CSV_ENCODINGS = ['utf-8', 'utf-16'] as const;
export type CsvEncoding = (typeof CSV_ENCODINGS)[number];

const BYTE_ORDER_MARK = '\uFEFF';

/** Where the decimal mark is a comma, Excel splits at semicolons. */
const SEPARATORS: Record<Language, string> = { 'pt-BR': ';', en: ',', es: ';' };

/** Also after a separator inside a cell, where an Excel that splits at that one starts a new cell. */
const FORMULA_START = /(^|[,;\t\r\n])(?=["\s]*[=+\-@＝＋－＠])/g;
/** Excel would turn the names "007" and "1/2" into 7 and a date. */
const NUMBER_OR_DATE = /^(?=\d[\d\s.,:/%e+-]*$)/i;

const asText = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.replace(FORMULA_START, "$1'").replace(NUMBER_OR_DATE, "'") : cell;

/** With the wrong decimal mark, Excel takes a grade of 7.5 for text or a date. */
const inDecimals = (cell: Cell, language: Language): Cell =>
  typeof cell === 'number' && !Number.isInteger(cell)
    ? cell.toLocaleString(language, { useGrouping: false })
    : cell;

/** A table as CSV. Excel splits a UTF-16 file at tabs, whatever its own language. */
export async function toCsv({ rows }: Table, language: Language, encoding: CsvEncoding) {
  const { default: papa } = await import('papaparse');
  const isWide = encoding === 'utf-16';
  const text = papa.unparse(
    rows.map((row) => row.map((cell) => inDecimals(asText(cell), language))),
    { delimiter: isWide ? '\t' : SEPARATORS[language] },
  );
  return Buffer.from(`${BYTE_ORDER_MARK}${text}\r\n`, isWide ? 'utf16le' : 'utf8');
}
