/** How many tasks may be running or waiting: in all, and in one lane. */
export interface QueueLimits {
  capacity: number;
  perLane: number;
}

/** Runs one task at a time. Lanes take turns, so a room that asks for a thousand delays another by one. */
export class FairQueue {
  /** In the order of their turns. A task stays in its lane while it runs. */
  readonly #lanes = new Map<string | symbol, (() => Promise<void>)[]>();
  #size = 0;

  constructor(private readonly limits: QueueLimits) {}

  /** A full queue, or a full lane, answers `'busy'`. */
  run<Result>(lane: string | symbol, task: () => Promise<Result>): Promise<Result | 'busy'> {
    const waiting = this.#lanes.get(lane) ?? [];
    const { capacity, perLane } = this.limits;
    if (this.#size >= capacity || waiting.length >= perLane) return Promise.resolve('busy');
    return new Promise((resolve) => {
      waiting.push(async () => {
        const result = Promise.resolve().then(task);
        await Promise.allSettled([result]);
        resolve(result);
      });
      this.#lanes.set(lane, waiting);
      if (++this.#size === 1) void this.#work();
    });
  }

  /** A map's iterator also meets what is set while it runs. */
  async #work(): Promise<void> {
    for (const [lane, waiting] of this.#lanes) {
      await waiting[0]?.();
      void waiting.shift();
      this.#size--;
      this.#lanes.delete(lane);
      if (waiting.length > 0) this.#lanes.set(lane, waiting);
    }
  }
}
