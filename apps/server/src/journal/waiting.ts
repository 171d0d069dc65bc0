import { refuse, type Outcome, type PlainCode } from '@letreiro/core';
import { batchSize } from './batch';
import type { AwaitedJob, Decision } from './job';
import type { GuardedListener } from './listener';
import type { Typed } from './subject';
import { isMereUse } from './use';

/** How long a command may go on losing to other servers' appends. */
const PATIENCE_MS = 4000;

/** The jobs of one log that have yet to be answered, oldest first. Each is answered once. */
export class Waiting<State, Event extends Typed> {
  readonly #jobs: (AwaitedJob<State, Event> & { since: number })[] = [];

  constructor(private readonly guard: Pick<GuardedListener<State, Event>, 'call'>) {}

  get isEmpty(): boolean {
    return this.#jobs.length === 0;
  }

  add<Reply extends object>(job: AwaitedJob<State, Event, Reply>, now: number): void {
    this.#jobs.push({ since: now, ...job });
  }

  /** The first jobs, as many as can share an append. They go on waiting. */
  nextBatch(state: State): AwaitedJob<State, Event>[] {
    return this.#jobs.slice(0, batchSize(this.#jobs, state));
  }

  /** Gives the first `count` jobs their answers. */
  answer(answers: readonly { ack: Outcome }[], count = answers.length): void {
    this.#jobs.splice(0, count).forEach((job, index) => {
      this.guard.call(() => job.done(answers[index]?.ack ?? refuse('unavailable')));
    });
  }

  refuseOverdue(now: number): void {
    while (now - (this.#jobs[0]?.since ?? Infinity) > PATIENCE_MS)
      this.answer([{ ack: refuse('unavailable') }]);
  }

  /** Refuses the jobs that need the store to take something, and returns the answers of the rest. */
  refuseWrites(decided: readonly Decision<Event>[]): { ack: Outcome }[] {
    const answers: { ack: Outcome }[] = [];
    for (const [index, job] of this.#jobs.splice(0).entries()) {
      const decision = decided[index];
      const ack = decision && isMereUse(decision.events) ? decision.ack : undefined;
      if (ack || job.isRead) {
        this.#jobs.push(job);
        answers.push({ ack: ack ?? { ok: true } });
      } else this.guard.call(() => job.done(refuse('unavailable')));
    }
    return answers;
  }

  refuseAll(code: PlainCode): void {
    for (const job of this.#jobs.splice(0)) this.guard.call(() => job.done(refuse(code)));
  }
}
