import { isSolved, lettersOf, toKey, toMarks, triesFor } from '@letreiro/core';
import type { PublicSettings, SeatView } from '@letreiro/core';
import { drawKeyboard, drawTile } from '../terminal/tiles';

type Play = NonNullable<SeatView['play']>;

const TILE_COLUMNS = 3;
const BETWEEN_BOARDS = ' | ';

/** This seat's boards side by side, with tiles that touch when the window is too narrow. */
export function drawBoards(
  { rows, prompt }: Play,
  { boards }: PublicSettings,
  { columns, colour }: { columns: number; colour: boolean },
): string[] {
  const space = boards * (prompt.length * (TILE_COLUMNS + 1) + 2) <= columns ? ' ' : '';
  const gapBefore = (at: number) => prompt.gaps.find(({ before }) => before === at)?.mark;
  const line = (tile: (at: number) => string) =>
    Array.from({ length: prompt.length }, (_, at) => {
      const gap = gapBefore(at);
      return (gap ? ` ${gap} ` : '') + tile(at);
    }).join(space);

  return Array.from({ length: triesFor(boards) }, (_, index) => {
    const row = rows[index];
    const letters = lettersOf(row?.word ?? '');
    return Array.from({ length: boards }, (_, board) => {
      const marks = toMarks(row?.marks[board] ?? '');
      const blank = rows.some((each) => isSolved(each.marks[board] ?? '')) ? '   ' : ' _ ';
      return line((at) => (marks[at] ? drawTile(letters[at] ?? '', marks[at], colour) : blank));
    }).join(BETWEEN_BOARDS);
  });
}

/** The keyboard of the first unsolved board, which is named when there are several. */
export function drawKeys(
  { rows }: Play,
  { boards, language }: PublicSettings,
  { colour, nameBoard }: { colour: boolean; nameBoard: (number: number) => string },
): string[] {
  const isOpen = (marks: string) => marks !== '' && !isSolved(marks);
  const board = Math.max(0, rows.at(-1)?.marks.findIndex(isOpen) ?? 0);
  const guesses = rows.map(({ word, marks }) => ({
    key: toKey(word, language) ?? '',
    marks: marks[board] ?? '',
  }));
  return drawKeyboard(guesses, language, colour).map((keys, row) =>
    row === 0 && boards > 1 ? `${keys}  ${nameBoard(board + 1)}` : keys,
  );
}
