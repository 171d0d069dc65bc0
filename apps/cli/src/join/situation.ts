import { hasOwnClocks, type RoomView } from '@letreiro/core';

/** Where this seat stands. `over` is the end of a daily word or a challenge, which has no rematch. */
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

export function situationOf({ room, me }: RoomView): Situation {
  if (me && me.status !== 'seated') return me.status;
  if (hasOwnClocks(room.settings.kind) && me?.history.length) return 'over';
  if (room.phase !== 'playing' && room.phase !== 'countdown') return room.phase;
  if (room.pausedAt !== null) return 'paused';
  if (room.phase === 'countdown') return 'countdown';
  return me?.play && !me.play.result ? 'guessing' : 'done';
}

/** Whether the answers of the latest round are out. */
export const isRevealed = (situation: Situation): boolean =>
  situation === 'results' || situation === 'finished' || situation === 'over';
