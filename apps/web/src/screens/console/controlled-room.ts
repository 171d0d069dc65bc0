import { isIdlePhase, type Ack, type Intent, type RoomInfo } from '@letreiro/core';
import type { ConnectedRoom } from '../../connection/useRoom';

/** What each part of the console gets: the room, and a `send` that shows any refusal. */
export interface ControlledRoom extends ConnectedRoom {
  send: (intent: Intent) => Promise<Ack>;
}

/** Whether no match is on. */
export const isIdle = ({ phase }: RoomInfo): boolean => isIdlePhase(phase);
