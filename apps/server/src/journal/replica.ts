import { PAGE, type Head, type Log, type Missed, type StoredEntry } from '../store/log';
import type { History } from './history';
import type { GuardedListener } from './listener';
import type { Loader } from './loader';
import type { Typed } from './subject';

/** How long screens say that nothing can be stored, after an append has failed. */
const FAILING_MS = 10_000;

export interface ReplicaSetup<State, Event extends Typed> {
  log: Log;
  loader: Loader<State, Event>;
  now: () => number;
}

/** A log's history in memory, kept in step with the store, which other servers may write to. */
export class Replica<State, Event extends Typed> {
  /** The store has to be read before anything more is decided. */
  mayBeBehind = false;
  /** When the store last showed that the history is up to date. */
  #confirmedAt: number;
  /** The store cannot even be read. */
  #isCutOff = false;
  /** When the last append failed, if it did. */
  #failedAt = -Infinity;
  readonly #hints: { after: Head; entries: StoredEntry[] }[] = [];

  constructor(
    private readonly id: string,
    public history: History<State, Event>,
    private readonly setup: ReplicaSetup<State, Event>,
    private readonly guard: GuardedListener<State, Event>,
  ) {
    this.#confirmedAt = setup.now();
  }

  get cannotStore(): boolean {
    const { log, now } = this.setup;
    return this.#isCutOff || now() - this.#failedAt < FAILING_MS || log.isLost?.(this.id) === true;
  }

  isConfirmedWithin(ms: number): boolean {
    return this.setup.now() - this.#confirmedAt < ms;
  }

  /** The store has answered an append that was asked for at that time. */
  noteAnswer(askedAt: number): void {
    this.#confirmedAt = askedAt;
    this.#failedAt = -Infinity;
  }

  /** An append has failed, and may yet arrive. */
  noteFailure(): void {
    this.mayBeBehind = true;
    this.#failedAt = this.setup.now();
  }

  /** Keeps another server's append until `takeHints`. */
  hint(after: Head, entries: StoredEntry[]): void {
    this.#hints.push({ after, entries });
  }

  takeHints(): void {
    for (const { after, entries } of this.#hints.splice(0)) {
      const { head } = this.history;
      if (after.id === head.id) this.#fold(entries);
      else if (after.length + entries.length > head.length) this.mayBeBehind = true;
    }
  }

  /** Asks the store for a page of what the history lacks. */
  async readOn(): Promise<Missed> {
    this.mayBeBehind = false;
    try {
      const missed = await this.setup.log.read(this.id, this.history.head, PAGE);
      if (missed.length === PAGE) this.mayBeBehind = true;
      this.#confirmedAt = this.setup.now();
      this.#isCutOff = false;
      return missed;
    } catch (error) {
      this.#isCutOff = true;
      throw error;
    }
  }

  /** Folds what was missed, or loads the history that the store has instead. False if it has none. */
  async take(missed: Missed): Promise<boolean> {
    if (missed !== 'diverged') {
      this.#fold(missed);
      return true;
    }
    const history = await this.setup.loader.load(this.id);
    if (!history) return false;
    this.history = history;
    this.guard.call(this.guard.listener.onReset);
    return true;
  }

  #fold(entries: StoredEntry[]): void {
    if (entries.length === 0) return;
    this.history.read(entries, this.guard.onEvent);
    this.guard.beforeAcks();
    this.guard.call(this.guard.listener.afterAcks);
  }
}
