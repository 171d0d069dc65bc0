import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { HOUR_MS, MINUTE_MS } from '../../platform/time';
import type { RedisLink } from './link';
import type { RedisNodes } from './nodes';

/** Redis expires logs without a word, so its file is written again whether or not one was deleted. */
const EVERY_MS = 8 * HOUR_MS;
/** For what a server that was killed had deleted. */
const FIRST_AFTER_MS = 10 * MINUTE_MS;
const RETRY_MS = HOUR_MS;
/** How long a stopping server waits to see a rewrite end. Redis goes on with it regardless. */
const AT_STOP_MS = 3000;

async function persistenceOf(link: RedisLink) {
  const info = await link.send<string>(['INFO', 'persistence', 'replication']);
  const field = (name: string) => new RegExp(`^${name}:(\\w+)`, 'm').exec(info)?.[1];
  return {
    hasFile: field('aof_enabled') === '1',
    isBusy: field('aof_rewrite_in_progress') === '1' || field('aof_rewrite_scheduled') === '1',
    hasFailed: field('aof_last_bgrewrite_status') !== 'ok',
    hasReplicas: field('connected_slaves') !== '0',
    rewrites: Number(field('aof_rewrites')),
  };
}

/** Has Redis write its append-only file again, which leaves out what was deleted or has expired. */
export class RedisScrubber {
  /** How many rewrites each primary had begun at the last turn. */
  readonly #rewrites = new Map<string, number>();
  #dueAt: number;
  #hasErased = false;
  #running: Promise<void> | undefined;
  #isStopping = false;
  #isOutOfTime = false;
  readonly #ticker = setInterval(() => this.#startIfDue(), 1000).unref();

  constructor(
    private readonly redis: RedisNodes,
    private readonly logger: Logger,
    private readonly steady: () => number,
  ) {
    this.#dueAt = steady() + FIRST_AFTER_MS;
  }

  noteErasure(): void {
    this.#hasErased = true;
  }

  async stop(): Promise<void> {
    clearInterval(this.#ticker);
    this.#isStopping = true;
    const deadline = setTimeout(() => (this.#isOutOfTime = true), AT_STOP_MS);
    await this.#running;
    if (this.#hasErased) await this.#scrubAll();
    clearTimeout(deadline);
  }

  #startIfDue(): void {
    if (this.steady() < this.#dueAt) return;
    this.#running ??= this.#scrubAll().finally(() => (this.#running = undefined));
  }

  async #scrubAll(): Promise<void> {
    const startedAt = this.steady();
    const mayRely = !this.#hasErased && !this.#isStopping;
    this.#hasErased = false;
    const { reachable, size } = this.redis;
    const done = await Promise.all(
      reachable.map(([node, link]) =>
        this.#scrub(node, link, mayRely).then(
          () => true,
          (err: unknown) => this.#warn({ node, err }),
        ),
      ),
    );
    const isWhole = done.length === size ? done.every(Boolean) : this.#warn({});
    this.#hasErased ||= !isWhole;
    this.#dueAt = startedAt + (isWhole ? EVERY_MS : RETRY_MS);
  }

  /** With `mayRely`, a rewrite since the last turn will do, so that many servers cause few. */
  async #scrub(node: string, link: RedisLink, mayRely: boolean): Promise<void> {
    // One that is under way may have begun before the deletion.
    let state = await this.#atRest(link);
    if (!state.hasFile) return;
    if (state.isBusy) throw new Error('Redis is still busy');
    const isRecent = !state.hasFailed && state.rewrites > (this.#rewrites.get(node) ?? Infinity);
    if (!mayRely || !isRecent) {
      await link.send(['BGREWRITEAOF']).catch(async (error: unknown) => {
        // Another server may have asked first.
        if ((await persistenceOf(link)).rewrites === state.rewrites) throw error;
      });
      state = await this.#atRest(link);
      if (state.hasFailed && !state.isBusy) throw new Error('The rewrite failed');
    }
    if (state.hasReplicas && !this.#rewrites.has(node)) {
      this.logger.warn(
        { node },
        "Deleted names stay in the files of Redis's replicas. Run BGREWRITEAOF on each of them daily",
      );
    }
    this.#rewrites.set(node, state.rewrites);
  }

  async #atRest(link: RedisLink) {
    for (;;) {
      const state = await persistenceOf(link);
      if (!state.isBusy || this.#isOutOfTime) return state;
      await sleep(100);
    }
  }

  #warn(details: object): false {
    this.logger.warn(
      details,
      "Deleted names may stay in Redis's append-only file. See that every primary is up and has disk space, and give Letreiro's user +info +bgrewriteaof",
    );
    return false;
  }
}
