import { refuse, type Outcome, type PlainCode, type Refusal } from '../protocol/acks';
import type { ClubEvent } from './events';

/** What to store in a club, and what to answer once it is stored. A reply holds no name. */
export interface ClubDecision<Reply = object> {
  ack: Outcome<Reply>;
  events: ClubEvent[];
}

/** Makes the id of a new member. */
export type NewId = () => string;

export const store = (...events: ClubEvent[]): ClubDecision => ({ ack: { ok: true }, events });

export const deny = (error: PlainCode | Refusal) => ({ ack: refuse(error), events: [] });
