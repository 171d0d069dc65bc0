import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { HOUR_MS, MINUTE_MS } from '../../platform/time';
import { nextTurn } from '../../platform/turns';
import type { Space } from '../store';
import type { Database } from './driver';
import { Rebuild } from './rebuild';
import { RESERVE_BYTES } from './reserve';
import type { Writer } from './writer';

const LOOK_EVERY_MS = 10 * MINUTE_MS;
/** A busy server always has something to scrub, and each time rewrites all that it keeps. */
const REST_MS = 12 * HOUR_MS;
const RETRY_MS = HOUR_MS;
/** Between slices, so that scrubbing takes a small share of the processor and the disk. */
const PAUSE_MS = 10;
/** What it may add to a stop. Whatever is left is done after the next start. */
const AT_STOP_MS = 6000;

/** The tables that hold names. A checkpoint can have megabytes. */
const TABLES = [
  { name: 'entries', rowsAtOnce: 20 },
  { name: 'checkpoints', rowsAtOnce: 1 },
];

class OutOfTime extends Error {}

/** Takes what is left of deleted rows out of the database's file, while play goes on. */
export class Scrubber {
  /** The store's bytes as a scrub began, since it holds two copies until it ends. */
  usedBefore: number | undefined;
  #dueAt: number;
  #running: Promise<void> | undefined;
  #stopBy = Infinity;

  constructor(
    private readonly parts: { database: Database; writer: Writer; space: () => Promise<Space> },
    private readonly logger: Logger,
    private readonly steady: () => number,
    private readonly onScrubbed: () => void,
  ) {
    this.#dueAt = steady() + LOOK_EVERY_MS;
  }

  startIfDue(): void {
    if (this.#running || this.steady() < this.#dueAt) return;
    this.#running = this.#scrub().then((waitMs) => {
      this.#dueAt = this.steady() + waitMs;
      this.#running = undefined;
    });
  }

  async stop(): Promise<void> {
    this.#stopBy = performance.now() + AT_STOP_MS;
    await this.#running;
    if (performance.now() < this.#stopBy) await this.#scrub();
  }

  /** Returns how long to wait before the next. */
  async #scrub(): Promise<number> {
    const { database, writer, space } = this.parts;
    const rebuilds = TABLES.map((table) => new Rebuild(database, writer, table, this.#pause));
    try {
      const [{ erased }] = database.prepare('SELECT erased FROM unscrubbed').all([]) as [
        { erased: number },
      ];
      if (erased === 0) return LOOK_EVERY_MS;
      for (const rebuild of rebuilds) await rebuild.clearUp();
      const { used, free } = await space();
      if (free < used + 2 * RESERVE_BYTES) {
        const megabytes = Math.ceil((used + 2 * RESERVE_BYTES - free) / 2 ** 20);
        this.logger.warn(
          { megabytes },
          'Deleted names may stay in the data folder until its disk has more free space',
        );
        return RETRY_MS;
      }
      this.usedBefore = used;
      for (const rebuild of rebuilds) await rebuild.run();
      await writer.write(() => database.exec(`UPDATE unscrubbed SET erased = erased - ${erased}`));
      this.onScrubbed();
      return REST_MS;
    } catch (err) {
      if (err instanceof OutOfTime) {
        this.logger.warn('Deleted names may stay in the data folder until the server runs again');
      } else {
        this.logger.warn({ err }, 'Deleted names may stay in the data folder: scrubbing failed');
        for (const rebuild of rebuilds) await rebuild.clearUp().catch(() => undefined);
      }
      return RETRY_MS;
    } finally {
      this.usedBefore = undefined;
    }
  }

  readonly #pause = async (): Promise<unknown> => {
    if (performance.now() > this.#stopBy) throw new OutOfTime();
    return this.#stopBy === Infinity ? sleep(PAUSE_MS) : nextTurn();
  };
}
