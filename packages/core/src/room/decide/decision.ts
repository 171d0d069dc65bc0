import { refuse, type Ack, type PlainCode, type Refusal, type Reply } from '../../protocol/acks';
import type { RoomEvent } from '../events';

/** What to store, and what to answer once it is stored. */
export interface Decision {
  ack: Ack;
  events: RoomEvent[];
}

export const accept = (events: RoomEvent[], reply?: Reply): Decision => ({
  ack: { ok: true, ...reply },
  events,
});

export const reject = (error: PlainCode | Refusal, events: RoomEvent[] = []): Decision => ({
  ack: refuse(error),
  events,
});
