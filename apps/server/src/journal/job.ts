import { hash } from 'node:crypto';
import type { Outcome } from '@letreiro/core';

/** What to store, and what to answer once it is stored. */
export interface Decision<Event, Reply = object> {
  ack: Outcome<Reply>;
  events: Event[];
}

/** What makes a command take effect only once, however often it is sent. */
export interface Identity {
  /** The sender and the command's id. */
  key: string;
  /** Tells a retry from another command under the same id. */
  fingerprint: string;
}

/** Whoever the bytes that a log grows by are charged to. */
export interface Payer {
  charge(bytes: number): void;
}

/** Something to decide against a state, in its turn. */
export interface Job<State, Event, Reply = object> {
  /** Must leave the state as it is. */
  decide: (state: State, now: number) => Decision<Event, Reply>;
  identity?: Identity;
  /** Without one, the log's latest payer is charged, as for what timers and bots append. */
  payer?: Payer;
  /** It only asks that the state be up to date, and so is answered while nothing can be stored. */
  isRead?: boolean;
  /** Jobs with different keys do not depend on each other, and can share one append. */
  batchKey?: (state: State) => string | symbol | null;
}

/** A job, and who waits for its answer. */
export interface AwaitedJob<State, Event, Reply = object> extends Job<State, Event, Reply> {
  done(ack: Outcome<Reply>): void;
}

/** Commands have been through their schema, so equal ones have their fields in the same order. */
export const identify = (sender: string, command: { id: string }): Identity => ({
  key: [sender, command.id].join(' '),
  fingerprint: hash('sha256', JSON.stringify(command), 'base64url').slice(0, 11),
});
