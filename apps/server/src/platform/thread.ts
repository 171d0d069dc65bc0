import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';

/** Limits of one thread. */
export interface ThreadOptions {
  /** How many tasks may be running or waiting. */
  capacity: number;
  /** How long the thread, and the word lists that it has loaded, outlive the last task. */
  idleMs: number;
  /** A task that needs a larger heap fails with `ERR_WORKER_OUT_OF_MEMORY`, and the next gets a new thread. */
  heapMb?: number;
}

// The bundle has worker.js beside it. From source, the thread needs a TypeScript loader.
const FROM_SOURCE = import.meta.url.endsWith('.ts');
const WORKER = fileURLToPath(new URL(FROM_SOURCE ? '../worker.ts' : 'worker.js', import.meta.url));
const loader = () =>
  FROM_SOURCE ? ['--require', createRequire(import.meta.url).resolve('tsx/cjs')] : [];

interface TaskOptions {
  /** Another export than the thread's own. */
  name?: string;
  /** What is moved to the thread, with no copy. */
  transferList?: ArrayBuffer[];
}

/** One thread that runs one export of the worker, started on demand, behind a bounded queue. */
export class Thread<Task, Result> {
  #pool: Piscina<Task, Result> | undefined;
  readonly #options: ThreadOptions;
  #pending = 0;
  #closed = false;

  constructor(
    private readonly handler: string,
    { capacity = 256, idleMs = 300_000, heapMb }: Partial<ThreadOptions> = {},
  ) {
    this.#options = { capacity, idleMs, heapMb };
  }

  /** A full queue, or a closed thread, answers `'busy'`. */
  async run(task: Task, options?: TaskOptions): Promise<Result | 'busy'> {
    if (this.#closed || this.#pending >= this.#options.capacity) return 'busy';
    this.#pending++;
    // Named per task, a worker that fails to load rejects that task instead of ending the process.
    return (this.#pool ??= this.#start())
      .run(task, { filename: WORKER, name: this.handler, ...options })
      .catch((error: unknown) => {
        if (this.#closed) return 'busy' as const;
        throw error;
      })
      .finally(() => this.#pending--);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool?.destroy();
  }

  #start(): Piscina<Task, Result> {
    return new Piscina<Task, Result>({
      execArgv: loader(),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: this.#options.idleMs,
      resourceLimits: { maxOldGenerationSizeMb: this.#options.heapMb },
      stricterFIFO: true,
      recordTiming: false,
      // Only Linux gives a thread its own niceness; on macOS the whole server would lose priority.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
    });
  }
}
