import { refuse, type Outcome, type PlainCode } from '@letreiro/core';
import type { Logger } from 'pino';
import { nextTurn } from '../platform/turns';
import {
  PAGE,
  StoreOffline,
  type Head,
  type Log,
  type Missed,
  type StoredEntry,
} from '../store/log';
import { Answered } from './answered';
import { batchSize, bytesOf, decideOnce, entriesFor, formatEntry, leavesTrace } from './batch';
import type { Decided } from './batch';
import { UnreadableLog, type History, type Receipt } from './history';
import type { AwaitedJob, Job, Payer } from './job';
import { GuardedListener, type Listener } from './listener';
import type { Loader } from './loader';
import type { Subject, Typed } from './subject';
import { isMereUse } from './use';

/** How long a command may go on losing to other servers' appends. */
const PATIENCE_MS = 4000;
/** While something keeps failing, each queue says so in the server's log at most this often. */
const COMPLAIN_EVERY_MS = 60_000;

/** How long screens say that nothing can be stored, after an append has failed. */
const FAILING_MS = 10_000;

/** What the queues of one journal share. */
export interface QueueSetup<State, Event extends Typed> {
  subject: Subject<State, Event>;
  log: Log;
  loader: Loader<State, Event>;
  logger: Logger;
  now: () => number;
}

/**
 * The one way in which a state changes: decide, commit, fold, acknowledge. The state in memory only
 * ever holds what is committed, so losing to another server's append leaves nothing to undo.
 */
export class Queue<State, Event extends Typed> {
  /** The time at which things are decided, for a subject whose logs each have their own. */
  time: () => number;
  /** How many hold it in memory, however long it is idle. */
  holders = 0;
  usedAt: number;
  /** Who last acted on the log, and so pays for what it appends by itself. */
  payer: Payer | undefined;
  /** When the store last showed that the state in memory is up to date. */
  #confirmedAt: number;
  #complainedAt = -Infinity;
  /** The store cannot even be read. */
  #isCutOff = false;
  /** When the last append failed, if it did. */
  #failedAt = -Infinity;
  /** The last step could not be stored. The next tick takes another. */
  #isStuck = false;
  #isTaking = true;
  #history: History<State, Event>;
  readonly #answered: Answered;
  #jobs: (AwaitedJob<State, Event> & { since: number })[] = [];
  #hints: { after: Head; entries: StoredEntry[] }[] = [];
  #mayBeBehind = false;
  #isPoked = false;
  #isRunning = false;
  #closedWith: PlainCode | null = null;
  readonly #guard = new GuardedListener<State, Event>((error) =>
    this.#complain(error, 'told to a listener'),
  );

  constructor(
    readonly id: string,
    history: History<State, Event>,
    private readonly setup: QueueSetup<State, Event>,
    private readonly onClosed: () => void,
  ) {
    this.#history = history;
    this.time = setup.now;
    this.#answered = new Answered(setup.log, id);
    this.usedAt = this.#confirmedAt = setup.now();
  }

  /** What has been committed. */
  get state(): State {
    return this.#history.state;
  }

  get isIdle(): boolean {
    return !this.#isRunning;
  }

  get cannotStore(): boolean {
    const { log, now } = this.setup;
    return this.#isCutOff || now() - this.#failedAt < FAILING_MS || log.isLost?.(this.id) === true;
  }

  get isClosed(): boolean {
    return this.#closedWith !== null;
  }

  listen(listener: Listener<State, Event>): void {
    this.#guard.listener = listener;
  }

  /** Calls the job's `done` once its answer is safe to give. */
  submit<Reply extends object>(job: AwaitedJob<State, Event, Reply>): void {
    if (!this.#isTaking) return job.done(refuse(this.#closedWith ?? 'unavailable'));
    this.usedAt = this.setup.now();
    this.#jobs.push({ since: this.usedAt, ...job });
    this.poke();
  }

  run<Reply extends object>(job: Job<State, Event, Reply>): Promise<Outcome<Reply>> {
    return new Promise((done) => this.submit<Reply>({ ...job, done }));
  }

  /** Resolves once `state` is as the store has it, with whatever was overdue settled if it can be stored. */
  refresh(): Promise<Outcome> {
    return this.run<object>({
      decide: () => ({ ack: { ok: true }, events: [] }),
      batchKey: () => Symbol(),
      isRead: true,
    });
  }

  /** Takes in another server's append. */
  hint(after: Head, entries: StoredEntry[]): void {
    this.#hints.push({ after, entries });
    this.poke();
  }

  /** Asks the store for anything that was missed, unless it has answered in the last `withinMs`. */
  catchUp(withinMs = -Infinity): void {
    if (this.setup.now() - this.#confirmedAt < withinMs) return;
    this.#mayBeBehind = true;
    this.poke();
  }

  /** Settles whatever is due. */
  poke(): void {
    this.#isPoked = true;
    if (!this.#isRunning && !this.#closedWith) void this.#work();
  }

  tick(): void {
    if (this.#isStuck) this.poke();
    this.#guard.call(this.#guard.listener.onTick);
  }

  /** Writes a checkpoint, if the log has grown enough since the last. It never rejects. */
  async checkpoint(): Promise<void> {
    const { loader, subject } = this.setup;
    const isDue = () => loader.isDue(this.#history, this.isClosed);
    if (!isDue()) return;
    await nextTurn();
    // A log that was found damaged may be half folded.
    if (!isDue() || this.#closedWith === subject.refusals.damaged) return;
    await loader
      .save(this.id, this.#history)
      .catch((error: unknown) => this.#complain(error, 'cached'));
  }

  /** Answers the jobs that it has already taken, and then closes. */
  async drain(): Promise<void> {
    const last = this.isIdle ? null : this.refresh();
    this.#isTaking = false;
    await last;
    this.close();
    await this.checkpoint();
  }

  /** Leaves memory, and refuses whatever waits or comes later. */
  close(reason: PlainCode = 'unavailable'): void {
    if (this.#closedWith) return;
    this.#isTaking = false;
    this.#closedWith = reason;
    this.#refuseAll(reason);
    this.#guard.call(() => this.#guard.listener.onClosed?.(reason));
    this.onClosed();
  }

  async #work(): Promise<void> {
    this.#isRunning = true;
    try {
      while (!this.#closedWith && (this.#isPoked || this.#jobs.length > 0)) await this.#step();
      this.#isRunning = false;
      // A timer for a deadline that has passed would try again without a pause.
      if (!this.#closedWith && !this.#isStuck) this.#guard.call(this.#guard.listener.onIdle);
    } catch (error) {
      this.#isRunning = false;
      this.#fail(error);
    }
  }

  async #step(): Promise<void> {
    this.#isPoked = this.#isStuck = false;
    this.#takeHints();
    const now = this.time();
    while (this.setup.now() - (this.#jobs[0]?.since ?? Infinity) > PATIENCE_MS)
      this.#answerNext(refuse('unavailable'));
    if (this.#mayBeBehind) return this.#takeMissed(await this.#readOn());
    const due = this.setup.subject.settle?.(this.state, now, this.id);
    if (due?.length) return this.#commit([{ ack: { ok: true }, events: due }], 0, now);
    if (this.#jobs.length === 0) return;
    const batch = this.#jobs.slice(0, batchSize(this.#jobs, this.state));
    const places = batch.flatMap(({ identity }) =>
      identity ? this.#history.placesOf(identity.key) : [],
    );
    const receipts = places.length > 0 ? await this.#answered.stored(places) : [];
    if (this.isClosed) return;
    return this.#commit(
      batch.map((job) => this.#decide(job, receipts, now)),
      batch.length,
      now,
    );
  }

  #decide(job: Job<State, Event>, receipts: Receipt[], now: number): Decided<Event> {
    const key = job.identity?.key ?? '';
    const earlier = receipts.find((receipt) => receipt.key === key) ?? this.#answered.unstored(key);
    try {
      return decideOnce(job, earlier, this.state, now);
    } catch (error) {
      this.#complain(error, 'given a command');
      // It would throw again, and a client that retried it would hold up its later commands.
      return { ack: refuse('server-fault'), events: [] };
    }
  }

  /** Stores decisions, and gives their answers to the first `jobs` jobs. */
  async #commit(decisions: Decided<Event>[], jobs: number, at: number): Promise<void> {
    const { log, subject } = this.setup;
    const { head, format } = this.#history;
    const writes = entriesFor(decisions, head.length, at);
    if (writes.length > 0) {
      const isOld = format < subject.format;
      const entries = isOld
        ? [formatEntry(subject.format, head.length, at)]
        : writes.map(({ stored }) => stored);
      const keepMs = subject.keepMs(this.state, writes.at(-1)?.entry.events.at(-1));
      const askedAt = this.setup.now();
      let outcome;
      try {
        outcome = await log.append(this.id, head, entries, keepMs);
      } catch (error) {
        return this.#answerReads(error, decisions.slice(0, jobs));
      }
      this.#confirmedAt = askedAt;
      this.#failedAt = -Infinity;
      if (outcome !== 'stored') return this.#takeMissed(outcome);
      // The log is now of today's format, and the next step decides the same again.
      if (isOld) return this.#takeMissed(entries);
      this.#isPoked = true;
    } else if (log.isShared) {
      // A stale state can refuse wrongly, and with nothing to append no conflict would say so.
      const missed = await this.#readOn();
      if (missed === 'diverged' || missed.length > 0) return this.#takeMissed(missed);
    }

    try {
      for (const { entry, stored, payer } of writes) {
        this.#history.add(stored, entry, this.#guard.onEvent);
        (this.payer = payer ?? this.payer)?.charge(bytesOf(stored));
      }
    } catch (error) {
      this.#complain(error, 'folded');
      throw new UnreadableLog('damaged');
    }
    for (const decision of decisions)
      if (decision.receipt && !leavesTrace(decision)) this.#answered.note(decision.receipt);
    this.#guard.beforeAcks();
    this.#jobs.splice(0, jobs).forEach((job, index) => {
      this.#guard.call(() => job.done(decisions[index]?.ack ?? refuse('unavailable')));
    });
    this.#guard.call(this.#guard.listener.afterAcks);
  }

  /** After an append has failed. A store that is full can still be read, so only writes are refused. */
  async #answerReads(error: unknown, decided: Decided<Event>[]): Promise<void> {
    if (!(error instanceof StoreOffline)) this.#complain(error, 'stored');
    const acks: Outcome[] = [];
    for (const [index, job] of this.#jobs.splice(0).entries()) {
      const decision = decided[index];
      const ack = decision && isMereUse(decision.events) ? decision.ack : undefined;
      if (ack || job.isRead) {
        this.#jobs.push(job);
        acks.push(ack ?? { ok: true });
      } else this.#guard.call(() => job.done(refuse('unavailable')));
    }
    const missed = await this.#readOn();
    if (missed === 'diverged' || missed.length > 0) return this.#takeMissed(missed);
    // The append may yet arrive.
    this.#mayBeBehind = true;
    this.#isStuck = true;
    this.#failedAt = this.setup.now();
    for (const ack of acks) this.#answerNext(ack);
  }

  async #readOn(): Promise<Missed> {
    this.#mayBeBehind = false;
    try {
      const missed = await this.setup.log.read(this.id, this.#history.head, PAGE);
      if (missed.length === PAGE) this.#mayBeBehind = true;
      this.#confirmedAt = this.setup.now();
      this.#isCutOff = false;
      return missed;
    } catch (error) {
      this.#isCutOff = true;
      throw error;
    }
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
    const { loader, subject } = this.setup;
    const history = await loader.load(this.id);
    if (!history) return this.close(subject.refusals.missing);
    this.#history = history;
    this.#guard.call(this.#guard.listener.onReset);
  }

  #fold(entries: StoredEntry[]): void {
    if (entries.length === 0) return;
    this.#history.read(entries, this.#guard.onEvent);
    this.#guard.beforeAcks();
    this.#guard.call(this.#guard.listener.afterAcks);
  }

  /** The outcome is unknown. Clients send their commands again, and the receipts settle it. */
  #fail(error: unknown): void {
    if (this.#closedWith) return;
    if (error instanceof UnreadableLog)
      return this.close(this.setup.subject.refusals[error.reason]);
    // A store that cannot be reached says so itself, once for all logs.
    if (!(error instanceof StoreOffline)) this.#complain(error, 'stored');
    this.#mayBeBehind = true;
    this.#refuseAll('unavailable');
  }

  #complain(err: unknown, what: string): void {
    const { logger, now, subject } = this.setup;
    if (now() - this.#complainedAt < COMPLAIN_EVERY_MS) return;
    this.#complainedAt = now();
    logger.error({ err }, `A ${subject.prefix} could not be ${what}`);
  }

  #answerNext(ack: Outcome): void {
    const job = this.#jobs.shift();
    this.#guard.call(() => job?.done(ack));
  }

  #refuseAll(code: PlainCode): void {
    for (const job of this.#jobs.splice(0)) this.#guard.call(() => job.done(refuse(code)));
  }
}
