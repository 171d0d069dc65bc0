/** A line of text or of a sheet that is not blank, cut into cells. */
export interface Row {
  line: number;
  /** As written, to show when it is left out. */
  text: string;
  cells: string[];
}

/** Ten times the longest list. What lies beyond is counted, not read. */
export const MAX_ROWS = 5000;

export const isFilled = (cell: string): boolean => cell.trim() !== '';
export const filledCells = (row: Row): string[] => row.cells.filter(isFilled);

/** The part of the items that pass, from 0 to 1. */
export const share = <T>(items: T[], passes: (item: T) => boolean): number =>
  items.filter(passes).length / (items.length || 1);
