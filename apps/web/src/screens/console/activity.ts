import {
  hasOwnPace,
  positionsFound,
  marksByBoard,
  triesFor,
  type PlayerView,
  type RoomInfo,
} from '@letreiro/core';

/** With no guess after this long, a pupil may not know how to begin. */
export const SILENCE_MS = 60_000;

const GUESSES_WITHOUT_PROGRESS = 3;

/** What a seat is doing. `silent`, `circling` and `last-try` are the ways of being stuck. */
export type Activity =
  'idle' | 'watching' | 'playing' | 'silent' | 'circling' | 'last-try' | 'solved' | 'missed';

export const isStuck = (activity: Activity): boolean =>
  activity === 'silent' || activity === 'circling' || activity === 'last-try';

/** Whether a seat is still guessing. */
export const isAtWork = (activity: Activity): boolean =>
  activity === 'playing' || isStuck(activity);

const found = (rows: string[][]): number =>
  marksByBoard(rows).reduce((sum, board) => sum + positionsFound(board), 0);

/** Reads a seat's marks for a teacher. `isLate` says that the round has run for `SILENCE_MS`. */
export function activityOf(player: PlayerView, room: RoomInfo, isLate: boolean): Activity {
  const { rows, result, score } = player;
  const { mode, boards } = room.settings;
  if (player.watching) return 'watching';
  if (player.round === undefined || room.phase === 'countdown') return 'idle';
  if (result) return result.solved ? 'solved' : 'missed';
  if (room.phase !== 'playing') return 'idle';
  if (player.bot) return 'playing';
  if (rows.length === triesFor(boards) - 1) return 'last-try';
  // In a sprint an empty board also follows every solved word.
  if (rows.length === 0)
    return isLate && (!hasOwnPace(mode) || !score.guesses) ? 'silent' : 'playing';
  const earlier = rows.slice(0, -GUESSES_WITHOUT_PROGRESS);
  const circles = rows.length >= GUESSES_WITHOUT_PROGRESS && found(rows) === found(earlier);
  return circles ? 'circling' : 'playing';
}
