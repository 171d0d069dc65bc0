export type Cell = string | number | null;

/** A sheet: its name, and its rows with the headings first. */
export interface Table {
  name: string;
  rows: Cell[][];
}
