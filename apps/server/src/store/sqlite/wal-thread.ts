import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import type { WalStep } from './wal';

/** The bundle has wal-worker.js beside it. From source, the thread needs a TypeScript loader. */
function startWorker(workerData: string): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL('wal-worker.js', import.meta.url), { workerData });
  const { resolve } = createRequire(import.meta.url);
  const execArgv = ['--require', resolve('tsx/cjs')];
  const source = `require(${JSON.stringify(resolve('./wal-worker.ts'))})`;
  return new Worker(source, { workerData, execArgv, eval: true });
}

/**
 * Checkpoints on a thread that starts with the first. Writes wait for some, so unlike a `Thread` it
 * has the server's own priority and no queue: it takes one step at a time.
 */
export class WalThread {
  #worker: Worker | undefined;
  #hasFailed = false;

  constructor(
    private readonly file: string,
    private readonly logger: Logger,
  ) {}

  /** Undefined if there can be no thread. */
  async run(step: WalStep): Promise<boolean | undefined> {
    if (this.#hasFailed) return undefined;
    try {
      this.#worker ??= startWorker(this.file);
      this.#worker.postMessage(step);
      const reply: unknown[] = await once(this.#worker, 'message');
      return reply[0] === true;
    } catch (err) {
      this.#hasFailed = true;
      this.logger.warn({ err }, "SQLite's checkpoints have no thread, and will hold up play");
      return undefined;
    }
  }

  async close(): Promise<void> {
    this.#hasFailed = true;
    await this.#worker?.terminate();
  }
}
