import type { Language } from '@letreiro/core';
import { toCsv, type CsvEncoding } from './csv';
import type { Table } from './table';
import { toXlsx } from './xlsx';

/** A spreadsheet to make: a CSV of one table, or a workbook of several. */
export type TableFile =
  { table: Table; language: Language; encoding: CsvEncoding } | { sheets: Table[] };

export const printTables = (file: TableFile): Promise<Uint8Array> =>
  'sheets' in file ? toXlsx(file.sheets) : toCsv(file.table, file.language, file.encoding);
