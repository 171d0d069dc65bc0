import { refuse, type Outcome, type PlainCode } from '@letreiro/core';
import type { Logger } from 'pino';
import { nextTurn } from '../platform/turns';
import { StoreOffline, type Head, type Missed, type StoredEntry } from '../store/log';
import { Answered } from './answered';
import { bytesOf, decideOnce, entriesFor, formatEntry, leavesTrace } from './batch';
import type { Decided } from './batch';
import { Complaints } from './complaints';
import { UnreadableLog, type History, type Receipt } from './history';
import type { AwaitedJob, Job, Payer } from './job';
import { GuardedListener, type Listener } from './listener';
import { Replica, type ReplicaSetup } from './replica';
import type { Subject, Typed } from './subject';
import { Waiting } from './waiting';

/** What the queues of one journal share. */
export interface QueueSetup<State, Event extends Typed> extends ReplicaSetup<State, Event> {
  subject: Subject<State, Event>;
  logger: Logger;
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
  /** The last step could not be stored. The next tick takes another. */
  #isStuck = false;
  #isTaking = true;
  #isPoked = false;
  #isRunning = false;
  #closedWith: PlainCode | null = null;
  readonly #guard = new GuardedListener<State, Event>((error) =>
    this.#complaints.make(error, 'told to a listener'),
  );
  readonly #waiting = new Waiting<State, Event>(this.#guard);
  readonly #replica: Replica<State, Event>;
  readonly #answered: Answered;
  readonly #complaints: Complaints;

  constructor(
    readonly id: string,
    history: History<State, Event>,
    private readonly setup: QueueSetup<State, Event>,
    private readonly onClosed: () => void,
  ) {
    this.#replica = new Replica(id, history, setup, this.#guard);
    this.#complaints = new Complaints(setup);
    this.time = setup.now;
    this.#answered = new Answered(setup.log, id);
    this.usedAt = setup.now();
  }

  /** What has been committed. */
  get state(): State {
    return this.#replica.history.state;
  }

  get isIdle(): boolean {
    return !this.#isRunning;
  }

  get cannotStore(): boolean {
    return this.#replica.cannotStore;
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
    this.#waiting.add(job, this.usedAt);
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
    this.#replica.hint(after, entries);
    this.poke();
  }

  /** Asks the store for anything that was missed, unless it has answered in the last `withinMs`. */
  catchUp(withinMs = -Infinity): void {
    if (this.#replica.isConfirmedWithin(withinMs)) return;
    this.#replica.mayBeBehind = true;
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
    const isDue = () => loader.isDue(this.#replica.history, this.isClosed);
    if (!isDue()) return;
    await nextTurn();
    // A log that was found damaged may be half folded.
    if (!isDue() || this.#closedWith === subject.refusals.damaged) return;
    await loader
      .save(this.id, this.#replica.history)
      .catch((error: unknown) => this.#complaints.make(error, 'cached'));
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
    this.#waiting.refuseAll(reason);
    this.#guard.call(() => this.#guard.listener.onClosed?.(reason));
    this.onClosed();
  }

  async #work(): Promise<void> {
    this.#isRunning = true;
    try {
      while (!this.#closedWith && (this.#isPoked || !this.#waiting.isEmpty)) await this.#step();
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
    this.#replica.takeHints();
    const now = this.time();
    this.#waiting.refuseOverdue(this.setup.now());
    if (this.#replica.mayBeBehind) return this.#takeMissed(await this.#replica.readOn());
    const due = this.setup.subject.settle?.(this.state, now, this.id);
    if (due?.length) return this.#commit([{ ack: { ok: true }, events: due }], 0, now);
    if (this.#waiting.isEmpty) return;
    const batch = this.#waiting.nextBatch(this.state);
    const places = batch.flatMap(({ identity }) =>
      identity ? this.#replica.history.placesOf(identity.key) : [],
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
      this.#complaints.make(error, 'given a command');
      // It would throw again, and a client that retried it would hold up its later commands.
      return { ack: refuse('server-fault'), events: [] };
    }
  }

  /** Stores decisions, and gives their answers to the first `jobs` jobs. */
  async #commit(decisions: Decided<Event>[], jobs: number, at: number): Promise<void> {
    const { log, subject } = this.setup;
    const { head, format } = this.#replica.history;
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
      this.#replica.noteAnswer(askedAt);
      if (outcome !== 'stored') return this.#takeMissed(outcome);
      // The log is now of today's format, and the next step decides the same again.
      if (isOld) return this.#takeMissed(entries);
      this.#isPoked = true;
    } else if (log.isShared) {
      // A stale state can refuse wrongly, and with nothing to append no conflict would say so.
      const missed = await this.#replica.readOn();
      if (missed === 'diverged' || missed.length > 0) return this.#takeMissed(missed);
    }

    try {
      for (const { entry, stored, payer } of writes) {
        this.#replica.history.add(stored, entry, this.#guard.onEvent);
        (this.payer = payer ?? this.payer)?.charge(bytesOf(stored));
      }
    } catch (error) {
      this.#complaints.make(error, 'folded');
      throw new UnreadableLog('damaged');
    }
    for (const decision of decisions)
      if (decision.receipt && !leavesTrace(decision)) this.#answered.note(decision.receipt);
    this.#guard.beforeAcks();
    this.#waiting.answer(decisions, jobs);
    this.#guard.call(this.#guard.listener.afterAcks);
  }

  /** After an append has failed. A store that is full can still be read, so only writes are refused. */
  async #answerReads(error: unknown, decided: Decided<Event>[]): Promise<void> {
    if (!(error instanceof StoreOffline)) this.#complaints.make(error, 'stored');
    const answers = this.#waiting.refuseWrites(decided);
    const missed = await this.#replica.readOn();
    if (missed === 'diverged' || missed.length > 0) return this.#takeMissed(missed);
    this.#replica.noteFailure();
    this.#isStuck = true;
    this.#waiting.answer(answers);
  }

  async #takeMissed(missed: Missed): Promise<void> {
    this.#isPoked = true;
    if (!(await this.#replica.take(missed))) this.close(this.setup.subject.refusals.missing);
  }

  /** The outcome is unknown. Clients send their commands again, and the receipts settle it. */
  #fail(error: unknown): void {
    if (this.#closedWith) return;
    if (error instanceof UnreadableLog)
      return this.close(this.setup.subject.refusals[error.reason]);
    // A store that cannot be reached says so itself, once for all logs.
    if (!(error instanceof StoreOffline)) this.#complaints.make(error, 'stored');
    this.#replica.mayBeBehind = true;
    this.#waiting.refuseAll('unavailable');
  }
}
