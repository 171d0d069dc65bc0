import { refuse, type Outcome } from '@letreiro/core';
import type { Logger } from 'pino';
import { EMPTY, StoreOffline, type StoredEntry } from '../store/log';
import type { Store } from '../store/store';
import { bytesOf } from './batch';
import { encodeEntry, History, UnreadableLog, type Entry } from './history';
import type { Job, Payer } from './job';
import { Loader } from './loader';
import { readInPages } from './pages';
import { Queue, type QueueSetup } from './queue';
import { rewriteLog } from './rewrite';
import type { Subject, Typed } from './subject';

const TICK_MS = 1000;
/** A log that nobody holds or uses leaves memory after this long. */
const LINGER_MS = 30_000;
/** An expiry tells nobody, so a quiet log is polled. */
const POLL_MS = 20_000;

type Opened<State, Event extends Typed> = Outcome<{ queue: Queue<State, Event> }>;

export interface JournalOptions<State, Event extends Typed> {
  store: Pick<Store, 'log'>;
  logger: Logger;
  now: () => number;
  /** For a subject with listeners: awaited whenever a log comes into memory, before any job. */
  onLoad?: (queue: Queue<State, Event>) => Promise<void>;
}

/** The logs of one subject, which any server can serve. Each is loaded when it is asked for. */
export class Journal<State, Event extends Typed> {
  /** The server is on its way out, and opens no log. */
  isDraining = false;
  readonly #queues = new Map<string, Queue<State, Event>>();
  readonly #loading = new Map<string, Promise<Opened<State, Event>>>();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  readonly #setup: QueueSetup<State, Event>;
  readonly #onLoad: JournalOptions<State, Event>['onLoad'];

  constructor(
    subject: Subject<State, Event>,
    { store, logger, now, onLoad }: JournalOptions<State, Event>,
  ) {
    const log = store.log(subject.prefix);
    this.#setup = { subject, log, loader: new Loader(subject, log), logger, now };
    this.#onLoad = onLoad;
  }

  /** Starts a log, whose first event is `created`. False if the id is taken; rejects if the store fails. */
  async create(
    id: string,
    events: Event[],
    at = this.#setup.now(),
    payer?: Payer,
  ): Promise<boolean> {
    const { subject, log } = this.#setup;
    const first = encodeEntry({ n: 0, at, events });
    const { state } = new History(subject).read([first]);
    const outcome = await log.append(id, EMPTY, [first], subject.keepMs(state, events.at(-1)));
    if (outcome === 'stored') payer?.charge(bytesOf(first));
    return outcome === 'stored';
  }

  /** The state as the store has it, with whatever was overdue settled. It is the journal's own: read only. */
  async read(id: string): Promise<Outcome<{ state: State }>> {
    const found = await this.#find(id);
    if (!found.ok) return found;
    const refreshed = await found.queue.refresh();
    return refreshed.ok ? { ok: true, state: found.queue.state } : refreshed;
  }

  /** Decides a job in its turn, again if another server got in first, and answers once it is stored. */
  async run<Reply extends object>(
    id: string,
    job: Job<State, Event, Reply>,
  ): Promise<Outcome<Reply>> {
    const found = await this.#find(id);
    return found.ok ? found.queue.run(job) : found;
  }

  /** Rejects if the store fails. */
  async delete(id: string): Promise<void> {
    await this.#setup.log.delete(id);
    await this.#loading.get(id);
    this.#queues.get(id)?.close(this.#setup.subject.refusals.missing);
  }

  /**
   * Writes a log again, from its entries as they are stored. The new entries have new ids, by which
   * every server sees another history and loads it. Rejects if the store fails.
   */
  async rewrite(id: string, change: (entries: Entry<Event>[]) => Entry<Event>[]): Promise<Outcome> {
    const rewritten = await rewriteLog(this.#setup, id, change);
    if (!rewritten.ok) return rewritten;
    await this.#loading.get(id);
    const queue = this.#queues.get(id);
    queue?.catchUp();
    return queue?.refresh() ?? { ok: true };
  }

  /** A log's last entry, for the price of one entry and without loading it. Rejects if the store fails. */
  async last(id: string): Promise<Entry<Event> | undefined> {
    const stored = await this.#setup.log.last(id);
    try {
      return stored && (JSON.parse(stored.body) as Entry<Event>);
    } catch {
      // Whoever loads the log is told that it is damaged.
      return { n: 0, at: 0, events: [] };
    }
  }

  /** Hands `take` a log from its start, in slices. False if it was replaced or deleted on the way. */
  readInPages(id: string, take: (entries: StoredEntry[]) => void): Promise<boolean> {
    return readInPages(this.#setup.log, id, take);
  }

  /** Answers the jobs under way, and takes no more. */
  async drain(): Promise<void> {
    this.isDraining = true;
    clearInterval(this.#ticker);
    await Promise.all(this.#loading.values());
    await Promise.all([...this.#queues.values()].map((queue) => queue.drain()));
  }

  #find(id: string): Opened<State, Event> | Promise<Opened<State, Event>> {
    if (this.isDraining) return refuse('unavailable');
    const queue = this.#queues.get(id);
    if (queue) return { ok: true, queue };
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string): Promise<Opened<State, Event>> {
    const { subject, loader, logger } = this.#setup;
    try {
      const history = await loader.load(id);
      if (!history) return refuse(subject.refusals.missing);
      const queue = new Queue(id, history, this.#setup, () => this.#queues.delete(id));
      await this.#onLoad?.(queue);
      if (!queue.isClosed) this.#queues.set(id, queue);
      return { ok: true, queue };
    } catch (error) {
      if (!(error instanceof StoreOffline))
        logger.error({ err: error }, `A ${subject.prefix} could not be loaded`);
      return refuse(
        error instanceof UnreadableLog ? subject.refusals[error.reason] : 'unavailable',
      );
    }
  }

  #tick(): void {
    const now = this.#setup.now();
    for (const queue of this.#queues.values()) {
      if (queue.holders === 0 && queue.isIdle && now - queue.usedAt > LINGER_MS) {
        queue.close();
      } else {
        queue.catchUp(POLL_MS);
        queue.tick();
      }
      void queue.checkpoint();
    }
  }
}
