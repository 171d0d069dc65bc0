import type { Ack, Intent, RoomInfo } from '@letreiro/core';
import type { LiveRoom } from '../room/useRoom';

/** What each part of the console gets: the room, and a `send` that shows any refusal. */
export interface Desk extends LiveRoom {
  send: (intent: Intent) => Promise<Ack>;
}

/** Whether no match is on. */
export const isIdle = ({ phase }: RoomInfo): boolean => phase === 'lobby' || phase === 'finished';
