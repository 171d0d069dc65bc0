import type { Cell, Table } from './table';

const WIDEST_COLUMN = 48;

const widthOf = (rows: Cell[][], column: number): number =>
  rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? '').length), 0);

/** A workbook with a sheet per table. A string is stored as a string, so it is never a formula. */
export async function toXlsx(tables: readonly Table[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const sheets = tables.map(({ name, rows }) => {
    const [headings = [], ...lines] = rows;
    return {
      sheet: name,
      data: [
        headings.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
        ...lines,
      ],
      columns: headings.map((_, column) => ({
        width: Math.min(WIDEST_COLUMN, widthOf(rows, column) + 3),
      })),
      stickyRowsCount: 1,
    };
  });
  return writeExcelFile(sheets).toBuffer();
}
