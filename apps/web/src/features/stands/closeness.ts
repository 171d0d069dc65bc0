import {
  isSolved,
  marksByBoard,
  MODES,
  positionsFound,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';

/** Knowing every letter is still short of the line. */
const NEAREST = 0.9;

function boardCloseness(rows: readonly string[]): number {
  if (rows.some(isSolved)) return 1;
  const placed = positionsFound(rows);
  const met = Math.max(placed, ...rows.map((marks) => marks.replaceAll('a', '').length));
  return (NEAREST * (placed + met)) / (2 * (rows[0]?.length ?? 1));
}

/** A crowd is measured at every update, in which most boards are the same objects as before. */
const measured = new WeakMap<PlayerView['rows'], number>();

/** How near a player is to solving, from 0 to 1, by marks alone. It never falls within a word. */
export function closenessOf({ rows }: PlayerView): number {
  const known = measured.get(rows);
  if (known !== undefined) return known;
  const boards = marksByBoard(rows).map(boardCloseness);
  const closeness = boards.reduce((sum, board) => sum + board, 0) / (boards.length || 1);
  measured.set(rows, closeness);
  return closeness;
}

/** The one player who leads the match. Nobody does with no points, or in a tie. */
export function leaderOf({ room, players }: RoomView): PlayerView | undefined {
  const { compare } = MODES[room.settings.mode];
  const [first, second] = players.filter(({ unranked }) => !unranked).sort(compare);
  return first?.score.points && (!second || compare(first, second) < 0) ? first : undefined;
}
