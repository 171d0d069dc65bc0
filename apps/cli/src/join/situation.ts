import { hasOwnClocks, nextWordOf, type RoomView } from '@letreiro/core';

/** Where this seat stands. `over` is the end of a daily word, a challenge or homework, which has no rematch. */
export type Situation =
  | 'removed'
  | 'waiting'
  | 'lobby'
  | 'countdown'
  | 'paused'
  | 'guessing'
  | 'done'
  | 'results'
  | 'finished'
  | 'over';

export function situationOf(view: RoomView): Situation {
  const { room, me } = view;
  if (me && me.status !== 'seated') return me.status;
  if (hasOwnClocks(room.settings.kind) && nextWordOf(view) === null) {
    if (me?.play?.result || room.phase === 'finished') return 'over';
  }
  if (room.phase !== 'playing' && room.phase !== 'countdown') return room.phase;
  if (room.pausedAt !== null) return 'paused';
  if (room.phase === 'countdown') return 'countdown';
  return me?.play && !me.play.result ? 'guessing' : 'done';
}

/** Whether the answers of the latest round are out. */
export const isRevealed = (situation: Situation): boolean =>
  situation === 'results' || situation === 'finished' || situation === 'over';
