import { refuse, type Ack, type PlainCode } from '@letreiro/core';
import {
  accept,
  reject,
  settle,
  type Context,
  type Decision,
  type Room,
} from '@letreiro/core/room';
import { EMPTY, StoreOffline, type Head, type Missed, type StoredEntry } from '../stores/room-log';
import {
  encodeEntry,
  History,
  UnreadableLog,
  type Entry,
  type OnEvent,
  type Receipt,
} from './history';
import { keepMs, type Services } from './services';

/** How long a command may go on losing to other servers' appends. */
const PATIENCE_MS = 4000;
/** While a store is failing, each room says so in the server's log at most this often. */
const COMPLAIN_EVERY_MS = 60_000;

/** Something to decide against the room, in its turn. */
export interface Job {
  decide: (room: Room, context: Context) => Decision;
  /** For a command that must take effect only once. */
  identity?: Omit<Receipt, 'reply'>;
  /** Jobs in different lanes do not depend on each other, and can share one append. */
  lane?: (room: Room) => string | symbol | null;
  done: (ack: Ack) => void;
}

/** What a queue needs from the room that it serves, and tells it. */
export interface QueueOwner {
  context: () => Context;
  onEvent: OnEvent;
  /** Around the acknowledgements of each commit. */
  beforeAcks: () => void;
  afterAcks: () => void;
  /** The store holds another history than the one in memory, which has been replaced. */
  onRewritten: () => void;
  onIdle: () => void;
  /** The room is gone or cannot be read. */
  onLost: (code: PlainCode) => void;
}

interface Decided extends Decision {
  receipt?: Receipt;
}

/**
 * The one way in which a room changes: decide, commit, fold, acknowledge. The room in memory only
 * ever holds what is committed, so losing to another server's append leaves nothing to undo.
 */
export class RoomQueue {
  /** When the store last showed that the room in memory is up to date. */
  confirmedAt: number;
  /** The store cannot even be read. */
  isCutOff = false;
  #complainedAt = -Infinity;
  #isTaking = true;
  #history: History;
  #jobs: (Job & { since: number })[] = [];
  #hints: { after: Head; entries: StoredEntry[] }[] = [];
  #mayBeBehind = false;
  #isPoked = false;
  #isRunning = false;
  #stoppedWith: PlainCode | null = null;

  constructor(
    private readonly code: string,
    history: History,
    private readonly services: Services,
    private readonly owner: QueueOwner,
  ) {
    this.#history = history;
    this.confirmedAt = services.now();
  }

  get room(): Room {
    return this.#history.room;
  }

  get isIdle(): boolean {
    return !this.#isRunning;
  }

  submit(job: Job): void {
    if (!this.#isTaking) return job.done(refuse(this.#stoppedWith ?? 'unavailable'));
    this.#jobs.push({ since: this.services.now(), ...job });
    this.poke();
  }

  /** Takes in another server's append. */
  hint(after: Head, entries: StoredEntry[]): void {
    this.#hints.push({ after, entries });
    this.poke();
  }

  /** Asks the store for anything that was missed. */
  catchUp(): void {
    this.#mayBeBehind = true;
    this.poke();
  }

  /** Settles whatever is due. */
  poke(): void {
    this.#isPoked = true;
    if (!this.#isRunning && !this.#stoppedWith) void this.#run();
  }

  takeNoMore(): void {
    this.#isTaking = false;
  }

  stop(code: PlainCode): void {
    this.takeNoMore();
    this.#stoppedWith = code;
    this.#refuseAll(code);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    try {
      while (!this.#stoppedWith && (this.#isPoked || this.#jobs.length > 0)) await this.#step();
      this.#isRunning = false;
      if (!this.#stoppedWith) this.owner.onIdle();
    } catch (error) {
      this.#isRunning = false;
      this.#fail(error);
    }
  }

  async #step(): Promise<void> {
    this.#isPoked = false;
    this.#takeHints();
    const context = this.owner.context();
    while (context.now - (this.#jobs[0]?.since ?? Infinity) > PATIENCE_MS) {
      this.#jobs.shift()?.done(refuse('unavailable'));
    }
    if (this.#mayBeBehind) return this.#takeMissed(await this.#readOn());
    const due = settle(this.room, context);
    if (due.length > 0) return this.#commit([], [accept(due)], context.now);
    const batch = this.#nextBatch();
    if (batch.length === 0) return;
    return this.#commit(
      batch,
      batch.map((job) => this.#decide(job, context)),
      context.now,
    );
  }

  async #readOn(): Promise<Missed> {
    this.#mayBeBehind = false;
    try {
      const missed = await this.services.log.read(this.code, this.#history.head);
      this.confirmedAt = this.services.now();
      this.isCutOff = false;
      return missed;
    } catch (error) {
      this.isCutOff = true;
      throw error;
    }
  }

  #nextBatch(): Job[] {
    const lanes = new Set<string | symbol>();
    for (const job of this.#jobs) {
      const lane = job.lane?.(this.room) ?? null;
      if (lane === null || lanes.has(lane)) break;
      lanes.add(lane);
    }
    return this.#jobs.slice(0, lanes.size || 1);
  }

  #decide({ decide, identity }: Job, context: Context): Decided {
    const earlier = identity && this.#history.receipt(identity.key);
    if (earlier) {
      return earlier.fingerprint === identity.fingerprint
        ? accept([], earlier.reply)
        : reject('id-reused');
    }
    const decision = decide(this.room, context);
    if (!identity || !decision.ack.ok) return decision;
    const { ok, ...reply } = decision.ack;
    return {
      ack: decision.ack,
      events: decision.events,
      receipt: { key: identity.key, fingerprint: identity.fingerprint, reply },
    };
  }

  async #commit(jobs: Job[], decisions: Decided[], at: number): Promise<void> {
    const { log } = this.services;
    const { head } = this.#history;
    const writes = decisions
      .filter(({ events, receipt }) => events.length > 0 || receipt)
      .map(({ events, receipt }, index) => {
        const entry: Entry = { n: head.length + index, at, events, receipt };
        return { entry, stored: encodeEntry(entry) };
      });

    if (writes.length > 0) {
      const keep = keepMs(this.services, this.room.settings.kind);
      const outcome = await log.append(
        this.code,
        head,
        writes.map(({ stored }) => stored),
        keep,
      );
      this.confirmedAt = at;
      if (outcome !== 'stored') return this.#takeMissed(outcome);
      this.#isPoked = true;
    } else if (log.isShared) {
      // A stale room can refuse wrongly, and with nothing to append no conflict would say so.
      const missed = await this.#readOn();
      if (missed === 'diverged' || missed.length > 0) return this.#takeMissed(missed);
    }

    for (const { entry, stored } of writes) this.#history.add(stored.id, entry, this.owner.onEvent);
    this.owner.beforeAcks();
    this.#jobs.splice(0, jobs.length).forEach((job, index) => {
      job.done(decisions[index]?.ack ?? refuse('unavailable'));
    });
    this.owner.afterAcks();
  }

  #takeHints(): void {
    for (const { after, entries } of this.#hints.splice(0)) {
      const { head } = this.#history;
      if (after.id === head.id) this.#fold(entries);
      else if (after.length + entries.length > head.length) this.#mayBeBehind = true;
    }
  }

  async #takeMissed(missed: Missed): Promise<void> {
    this.#isPoked = true;
    if (missed === 'diverged') await this.#reload();
    else this.#fold(missed);
  }

  async #reload(): Promise<void> {
    const entries = await this.services.log.read(this.code, EMPTY);
    if (entries === 'diverged' || entries.length === 0) {
      this.owner.onLost('room-not-found');
      return;
    }
    this.#history = new History().read(entries);
    this.owner.onRewritten();
  }

  #fold(entries: StoredEntry[]): void {
    if (entries.length === 0) return;
    this.#history.read(entries, this.owner.onEvent);
    this.owner.beforeAcks();
    this.owner.afterAcks();
  }

  /** The outcome is unknown. Clients send their commands again, and the receipts settle it. */
  #fail(error: unknown): void {
    if (this.#stoppedWith) return;
    if (error instanceof UnreadableLog) return this.owner.onLost(error.code);
    const { logger, now } = this.services;
    // A store that cannot be reached says so itself, once for all rooms.
    if (!(error instanceof StoreOffline) && now() - this.#complainedAt >= COMPLAIN_EVERY_MS) {
      this.#complainedAt = now();
      logger.error({ err: error }, 'A room could not be stored');
    }
    this.#mayBeBehind = true;
    this.#refuseAll('unavailable');
  }

  #refuseAll(code: PlainCode): void {
    for (const job of this.#jobs.splice(0)) job.done(refuse(code));
  }
}
