import { randomBytes } from 'node:crypto';
import type { Reply } from '@letreiro/core';
import { evolve, FORMAT, newRoom, required, type Room, type RoomEvent } from '@letreiro/core/room';
import { EMPTY, type Head, type StoredEntry } from '../stores/room-log';

/** Proof that a command was accepted, stored with its events so that a retry gets the same answer. */
export interface Receipt {
  /** The sender and the command's id. */
  key: string;
  /** Tells a retry from another command under the same id. */
  fingerprint: string;
  reply: Reply;
}

/** The body of a stored entry: the events of one decision. */
export interface Entry {
  /** Its place in the log, by which a missing entry is noticed. */
  n: number;
  at: number;
  events: RoomEvent[];
  receipt?: Receipt;
}

/** A log that this server cannot use. It is left as it is. */
export class UnreadableLog extends Error {
  constructor(readonly code: 'room-damaged' | 'room-too-new') {
    super(code);
  }
}

const PROCESS_ID = randomBytes(6).toString('base64url');
let entriesMade = 0;

export const encodeEntry = (entry: Entry): StoredEntry => ({
  id: PROCESS_ID + (entriesMade++).toString(36),
  body: JSON.stringify(entry),
});

/** Called after each event has been folded into the room. */
export type OnEvent = (room: Room, event: RoomEvent, at: number) => void;

/** What a log says so far: the room, its receipts, and where the log ends. */
export class History {
  head: Head = EMPTY;
  /** Kept as text, in half the memory, since few are ever asked for. */
  readonly #receipts = new Map<string, string>();
  #room: Room | null = null;

  get room(): Room {
    return required(this.#room, 'first event');
  }

  receipt(key: string): Receipt | undefined {
    const kept = this.#receipts.get(key);
    if (kept === undefined) return undefined;
    const gap = kept.indexOf(' ');
    return { key, fingerprint: kept.slice(0, gap), reply: JSON.parse(kept.slice(gap)) as Reply };
  }

  /** Folds entries that were read from the store. */
  read(entries: readonly StoredEntry[], onEvent?: OnEvent): this {
    try {
      for (const { id, body } of entries) this.add(id, JSON.parse(body) as Entry, onEvent);
    } catch (error) {
      // The cause is dropped, because a parser's message quotes the log: names and words.
      throw error instanceof UnreadableLog ? error : new UnreadableLog('room-damaged');
    }
    return this;
  }

  /** Folds one committed entry. */
  add(id: string, { n, at, events, receipt }: Entry, onEvent?: OnEvent): void {
    for (const event of events) {
      if (event.type === 'created' && event.format > FORMAT)
        throw new UnreadableLog('room-too-new');
      if (event.type === 'created' && !this.#room) this.#room = newRoom(event);
      else evolve(this.room, event, at);
      onEvent?.(this.room, event, at);
    }
    if (n !== this.head.length) throw new UnreadableLog('room-damaged');
    if (receipt)
      this.#receipts.set(
        receipt.key,
        [receipt.fingerprint, JSON.stringify(receipt.reply)].join(' '),
      );
    // Accepted commands that changed nothing still take up the log.
    if (events.length === 0) this.room.size++;
    this.head = { length: n + 1, id };
  }
}
