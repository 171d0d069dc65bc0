import { refuse, type Outcome } from '@letreiro/core';
import type { Match } from '@letreiro/core/room';
import { FairQueue, type QueueLimits } from '../platform/fair-queue';
import { Thread } from '../platform/thread';
import type { LoadedRoom } from './loaded-room';
import { copyLog, copyState } from './room-copy';

/** A log of up to this size, in events, is folded in a fraction of a second. */
const LIGHT_EVENTS = 10_000;

/** An export of the worker. */
type Printer = (job: never) => unknown;
type JobOf<Print extends Printer> = Parameters<Print>[0];
type Printed<Print extends Printer> = Outcome<{ printed: Awaited<ReturnType<Print>> }>;

const newLine = (limits: QueueLimits, idleMs: number) => ({
  queue: new FairQueue(limits),
  thread: new Thread<unknown, unknown>('', { idleMs }),
});

const outcomeOf = <Print extends Printer>(printed: unknown): Printed<Print> =>
  printed === 'busy'
    ? refuse('unavailable')
    : { ok: true, printed: printed as Awaited<ReturnType<Print>> };

/**
 * Makes reports, replays and spreadsheets off the thread that serves rooms. Large rooms have a
 * thread to themselves, so a class's report does not wait for a stadium's.
 */
export class Press {
  readonly #light = newLine({ capacity: 512, perLane: 64 }, 120_000);
  readonly #heavy = newLine({ capacity: 64, perLane: 8 }, 10_000);

  /** Runs the worker's export `name`, in the turn of `owner`: a room's code or a club's id. */
  async print<Print extends Printer>(name: string, owner: string, job: JobOf<Print>) {
    const { queue, thread } = this.#light;
    return outcomeOf<Print>(await queue.run(owner, () => thread.run(job, { name })));
  }

  /** The same, with a copy of a room's log, which is read only when its turn has come. */
  async fromLog<Print extends Printer>(
    name: string,
    { code, room, readLog }: LoadedRoom,
    job: Omit<JobOf<Print>, 'copy'>,
  ) {
    const { queue, thread } = room.size > LIGHT_EVENTS ? this.#heavy : this.#light;
    const printed = await queue.run(code, async () => {
      const copy = await copyLog(readLog);
      const transferList = copy?.slices.map(({ buffer }) => buffer);
      return copy ? thread.run({ ...job, copy }, { name, transferList }) : 'busy';
    });
    return outcomeOf<Print>(printed);
  }

  /** The same, with whichever copy of the room gives `match` soonest. */
  fromMatch<Print extends Printer>(
    name: string,
    loaded: LoadedRoom,
    match: Match | undefined,
    job: Omit<JobOf<Print>, 'copy'>,
  ): Promise<Printed<Print>> {
    const copy = copyState(loaded.room, match);
    return copy
      ? this.print<Print>(name, loaded.code, { ...job, copy } as JobOf<Print>)
      : this.fromLog<Print>(name, loaded, job);
  }

  async close(): Promise<void> {
    await Promise.all([this.#light.thread.close(), this.#heavy.thread.close()]);
  }
}
