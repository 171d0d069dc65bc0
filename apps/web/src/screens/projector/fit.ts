import { range } from '../../game/board/layout';

interface Box {
  width: number;
  height: number;
}

/** A cell is a picture of a fixed shape over a caption of a fixed height. */
interface Cell {
  /** The picture's width over its height. */
  aspect: number;
  caption: number;
  gap: number;
}

/** The grid that makes `count` pictures widest in a box: its columns, and each picture's width. */
export function fitGrid(count: number, box: Box, { aspect, caption, gap }: Cell) {
  const grids = range(Math.max(1, count), 1).map((columns) => {
    const rows = Math.ceil(count / columns);
    const across = (box.width - gap * (columns - 1)) / columns;
    const down = (box.height - gap * (rows - 1)) / rows - caption;
    return { columns, width: Math.max(0, Math.floor(Math.min(across, down * aspect))) };
  });
  return grids.reduce((best, grid) => (grid.width > best.width ? grid : best));
}
