import { randomBytes } from 'node:crypto';
import { EMPTY, type Head, type StoredEntry } from '../store/log';
import type { Identity } from './job';
import type { Created, Folding, Typed } from './subject';

/** Proof that a command was accepted, stored with its events so that a retry gets the same answer. */
export interface Receipt extends Identity {
  reply: object;
}

/** The body of a stored entry: the events of one decision. */
export interface Entry<Event> {
  /** Its place in the log, by which a missing entry is noticed. */
  n: number;
  at: number;
  events: Event[];
  receipt?: Receipt;
}

/** A log that this server cannot use. It is left as it is. */
export class UnreadableLog extends Error {
  constructor(readonly reason: 'damaged' | 'tooNew') {
    super(reason);
  }
}

const PROCESS_ID = randomBytes(6).toString('base64url');
let entriesMade = 0;

export const encodeEntry = (entry: Entry<Typed>): StoredEntry => ({
  id: PROCESS_ID + (entriesMade++).toString(36),
  body: JSON.stringify(entry),
});

/** Sees the state as each event leaves it, which may be in the middle of an entry. */
export type OnEvent<State, Event> = (state: State, event: Event, at: number) => void;

const isCreated = <Event extends Typed>(event: Event): event is Extract<Event, Created> =>
  event.type === 'created';

/** What a log says so far: the state, its receipts, and where the log ends. */
export class History<State, Event extends Typed> {
  head: Head = EMPTY;
  /** The format of the latest entries. */
  format = 0;
  /** Kept as text, in half the memory, since few are ever asked for. */
  readonly #receipts = new Map<string, string>();
  #state: State | null = null;

  constructor(private readonly folding: Folding<State, Event>) {}

  get state(): State {
    if (this.#state === null) throw new UnreadableLog('damaged');
    return this.#state;
  }

  receipt(key: string): Receipt | undefined {
    const kept = this.#receipts.get(key);
    if (kept === undefined) return undefined;
    const gap = kept.indexOf(' ');
    return { key, fingerprint: kept.slice(0, gap), reply: JSON.parse(kept.slice(gap)) as object };
  }

  /** Folds entries that were read from the store. */
  read(entries: readonly StoredEntry[], onEvent?: OnEvent<State, Event>): this {
    try {
      for (const { id, body } of entries) this.add(id, JSON.parse(body) as Entry<Event>, onEvent);
    } catch (error) {
      // The cause is dropped, because a parser's message quotes the log: names and words.
      throw error instanceof UnreadableLog ? error : new UnreadableLog('damaged');
    }
    return this;
  }

  /** Folds one committed entry. If this throws, the history is half folded and of no more use. */
  add(id: string, { n, at, events, receipt }: Entry<Event>, onEvent?: OnEvent<State, Event>): void {
    for (const event of events) this.#take(event, at, onEvent);
    if (n !== this.head.length) throw new UnreadableLog('damaged');
    if (receipt)
      this.#receipts.set(
        receipt.key,
        [receipt.fingerprint, JSON.stringify(receipt.reply)].join(' '),
      );
    if (events.length === 0) this.folding.onEmptyEntry?.(this.state);
    this.head = { length: n + 1, id };
  }

  /** The one place where formats are told apart. */
  #take(stored: Event, at: number, onEvent?: OnEvent<State, Event>): void {
    const { format, upgrade } = this.folding;
    if (isCreated(stored)) {
      if (stored.format > format) throw new UnreadableLog('tooNew');
      const startsNewerFormat = this.#state !== null && stored.format > this.format;
      this.format = stored.format;
      if (startsNewerFormat) return;
    }
    if (this.format === format || !upgrade) this.#fold(stored, at, onEvent);
    else
      for (const event of upgrade(stored, this.format, this.#state)) this.#fold(event, at, onEvent);
  }

  #fold(event: Event, at: number, onEvent?: OnEvent<State, Event>): void {
    if (this.#state === null && isCreated(event)) this.#state = this.folding.create(event);
    else this.folding.evolve(this.state, event, at);
    onEvent?.(this.state, event, at);
  }
}
