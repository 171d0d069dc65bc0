import type { Gap } from '@letreiro/core';

export interface BoardShape {
  length: number;
  gaps: readonly Gap[];
  tries: number;
  boards: number;
}

/** Sizes in pixels, and the positions of the letters on each line of a row. */
export interface Layout {
  columns: number;
  lines: number[][];
  tileWidth: number;
  tileHeight: number;
  font: number;
  spacing: number;
}

/** The width of a fixed gap, in tiles. */
const GAP_WIDTH = 0.5;
const LARGEST_TILE = 112;
/** Letters this large are easy to read, so a row that has them never wraps. */
const COMFORTABLE_FONT = 18;

export const range = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, index) => from + index);

/** Breaks a term into lines of at most `limit` letters, at its gaps where it can. */
export function wrap(length: number, gaps: readonly Gap[], limit: number): number[][] {
  const starts = [0, ...gaps.map((gap) => gap.before)];
  const pieces = starts.flatMap((start, index) => {
    const word = range((starts[index + 1] ?? length) - start, start);
    const parts = Math.ceil(word.length / limit);
    const size = Math.ceil(word.length / parts);
    return range(parts).map((part) => word.slice(part * size, (part + 1) * size));
  });
  const lines: number[][] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && line.length + piece.length <= limit) line.push(...piece);
    else lines.push(piece);
  }
  return lines;
}

function arrange(
  shape: BoardShape,
  width: number,
  height: number,
  columns: number,
  lines: number[][],
): Layout {
  const gapsIn = (line: number[]) =>
    shape.gaps.filter((gap) => line.includes(gap.before - 1)).length;
  const across = Math.max(...lines.map((line) => line.length + gapsIn(line) * GAP_WIDTH));
  const down = shape.tries * lines.length;
  const panelWidth = width / columns;
  const panelHeight = height / Math.ceil(shape.boards / columns);
  const spacing = Math.max(
    1,
    Math.min(6, Math.floor(Math.min(panelWidth / across, panelHeight / down) / 11)),
  );
  // A panel's padding and margin take six spacings each way; wrapped rows stand two further apart.
  const apart = lines.length > 1 ? 2 * (shape.tries - 1) : 0;
  const wide = Math.min(LARGEST_TILE, (panelWidth - spacing * (Math.ceil(across) + 6)) / across);
  const tall = Math.min(LARGEST_TILE, (panelHeight - spacing * (down + 5 + apart)) / down);
  // Small tiles may be taller and fuller than large ones, to stay legible and easy to tap.
  const tileWidth = Math.floor(Math.min(wide, tall * 1.25));
  const tileHeight = Math.floor(Math.min(tall, wide * (wide < 28 ? 1.75 : 1.12)));
  return {
    columns,
    lines,
    tileWidth,
    tileHeight,
    spacing,
    font: Math.min(tileWidth * 0.84, Math.max(tileHeight * 0.62, Math.min(tileHeight * 0.8, 19))),
  };
}

/** The arrangement of boards and lines that shows the largest letters in a box. */
export function fitBoards(shape: BoardShape, width: number, height: number): Layout {
  const { length, gaps, boards } = shape;
  const best = (layouts: Layout[]) =>
    layouts.reduce((kept, next) => (next.font > kept.font * 1.1 ? next : kept));
  const wrapped = (limit: number) =>
    best(
      [4, 2, 1]
        .filter((columns) => columns <= boards)
        .map((columns) => arrange(shape, width, height, columns, wrap(length, gaps, limit))),
    );
  const whole = wrapped(length);
  if (length <= 8 || whole.font >= COMFORTABLE_FONT) return whole;
  return best(range(length - 4).map((fewer) => wrapped(length - fewer)));
}
