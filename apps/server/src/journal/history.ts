import { randomBytes } from 'node:crypto';
import { EMPTY, type Head, type StoredEntry } from '../store/log';
import type { Identity } from './job';
import { indexReceipt, newReceiptIndex, placesOf, type ReceiptIndex } from './receipts';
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

export function parseEntry<Event>({ body }: StoredEntry): Entry<Event> {
  try {
    return JSON.parse(body) as Entry<Event>;
  } catch {
    // The cause is dropped, because a parser's message quotes the log: names and words.
    throw new UnreadableLog('damaged');
  }
}

/** All that a history holds, as a checkpoint keeps it. */
export interface Folded<State> {
  head: Head;
  format: number;
  size: number;
  receipts: ReceiptIndex;
  state: State | null;
}

/** Sees the state as each event leaves it, which may be in the middle of an entry. */
export type OnEvent<State, Event> = (state: State, event: Event, at: number) => void;

const isCreated = <Event extends Typed>(event: Event): event is Extract<Event, Created> =>
  event.type === 'created';

/** What a log says so far: the state, where its receipts are, and where it ends. */
export class History<State, Event extends Typed> {
  head: Head;
  /** The format of the latest entries. */
  format: number;
  /** The length of all entries together. */
  size: number;
  readonly #receipts: ReceiptIndex;
  #state: State | null;

  constructor(
    private readonly folding: Folding<State, Event>,
    from?: Folded<State>,
  ) {
    this.head = from?.head ?? EMPTY;
    this.format = from?.format ?? 0;
    this.size = from?.size ?? 0;
    this.#receipts = from?.receipts ?? newReceiptIndex();
    this.#state = from?.state ?? null;
  }

  get folded(): Folded<State> {
    const { head, format, size } = this;
    return { head, format, size, receipts: this.#receipts, state: this.#state };
  }

  get state(): State {
    if (this.#state === null) throw new UnreadableLog('damaged');
    return this.#state;
  }

  /** The entries that may hold the receipt for a key. */
  placesOf(key: string): number[] {
    return placesOf(this.#receipts, key);
  }

  /** Folds entries that were read from the store. */
  read(entries: readonly StoredEntry[], onEvent?: OnEvent<State, Event>): this {
    try {
      for (const stored of entries) this.add(stored, parseEntry(stored), onEvent);
    } catch (error) {
      throw error instanceof UnreadableLog ? error : new UnreadableLog('damaged');
    }
    return this;
  }

  /** Folds one committed entry. If this throws, the history is half folded and of no more use. */
  add(
    { id, body }: StoredEntry,
    { n, at, events, receipt }: Entry<Event>,
    onEvent?: OnEvent<State, Event>,
  ): void {
    for (const event of events) this.#take(event, at, onEvent);
    if (n !== this.head.length) throw new UnreadableLog('damaged');
    if (receipt) indexReceipt(this.#receipts, receipt.key, n);
    if (events.length === 0) this.folding.onEmptyEntry?.(this.state);
    this.size += body.length;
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
