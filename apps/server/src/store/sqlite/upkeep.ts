import type { Logger } from 'pino';
import { MINUTE_MS } from '../../platform/time';
import type { Space } from '../store';
import type { SqliteFolder } from './folder';
import { Scrubber } from './scrubber';
import { checkpointWal, WAL_BYTES } from './wal';
import { WalThread } from './wal-thread';
import { FileWatch } from './watch';
import type { Writer } from './writer';

const TICK_MS = 250;
/** Emptying the write-ahead log holds writes for a moment, so erasures share one. */
const EMPTY_EVERY_MS = 2000;
const BLOCKED_WARNING_MS = 10 * MINUTE_MS;
const RESERVE_EVERY_MS = 2000;
/** How long a stopping server waits for a backup to end. */
const AT_STOP_MS = 1000;

/** Runs `work` unless its last run is still under way. */
function singly(work: () => Promise<unknown>) {
  let running: Promise<unknown> | undefined;
  return {
    start: () => void (running ??= work().finally(() => (running = undefined))),
    ended: () => running,
  };
}

/** What a running server does for its data folder: sync, watch, checkpoint and scrub. */
export class Upkeep {
  readonly scrubber: Scrubber;
  readonly #watch: FileWatch;
  #walBytes = 0;
  /** Since when the write-ahead log has held rows that were erased. */
  #erasedAt: number | undefined;
  #emptiedAt = -Infinity;
  #warnedAt = -Infinity;
  #reserveTriedAt = -Infinity;
  #syncError: unknown;
  // Each goes on its own, so that a slow sync does not keep a loss from being noticed.
  readonly #chores = [
    singly(() => this.#check()),
    singly(() => this.#sync()),
    singly(() => this.#checkpoint()),
  ];
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();

  constructor(
    private readonly folder: SqliteFolder,
    private readonly writer: Writer,
    space: () => Promise<Space>,
    private readonly logger: Logger,
    private readonly steady: () => number,
  ) {
    const { database, file, isExclusive } = folder;
    this.#watch = new FileWatch(file);
    this.scrubber = new Scrubber({ database, writer, space }, logger, steady, () =>
      this.noteErasure(),
    );
    writer.onWrite = () => (this.#watch.isDirty = true);
    writer.beforeHold = () => this.#watch.syncDatabase().catch(() => undefined);
    writer.regainReserve();
    if (!isExclusive) writer.thread = new WalThread(file, logger);
    database.exec('PRAGMA wal_autocheckpoint = 0');
    if (folder.wasFull) logger.warn('The disk is full. Delete rooms or other files to make space');
    // A server that was killed may have left erased rows there.
    if (!this.#emptyWal()) this.noteErasure();
  }

  noteErasure(): void {
    this.#erasedAt ??= this.steady();
  }

  /** Leaves everything in the one file, and nothing there of what was deleted. */
  async close(): Promise<void> {
    const { writer, folder, logger } = this;
    if (!writer.isLost) await this.scrubber.stop();
    clearInterval(this.#ticker);
    for (const chore of this.#chores) await chore.ended();
    await writer.thread?.close();
    folder.database.exec(`PRAGMA busy_timeout = ${AT_STOP_MS}`);
    if (!this.#emptyWal() && this.#erasedAt !== undefined) {
      logger.warn(
        'Deleted names stay in the data folder until the server runs again: a backup is reading it, or its disk is full',
      );
    }
    await this.#sync();
    folder.close();
    this.#watch.close();
  }

  /** On this thread, for when nobody is playing. */
  #emptyWal(): boolean {
    try {
      return checkpointWal(this.folder.database, 'TRUNCATE');
    } catch {
      return false;
    }
  }

  #tick(): void {
    for (const chore of this.#chores) chore.start();
    if (this.writer.isLost) return;
    this.scrubber.startIfDue();
    if (this.steady() - this.#reserveTriedAt < RESERVE_EVERY_MS) return;
    this.#reserveTriedAt = this.steady();
    this.writer.regainReserve();
  }

  async #sync(): Promise<void> {
    this.#syncError = await this.#watch.sync().catch((error: unknown) => error);
  }

  async #check(): Promise<void> {
    let err = this.#syncError;
    try {
      this.#walBytes = await this.#watch.check();
    } catch (error) {
      err = error;
    }
    if (this.writer.isLost === (err !== undefined)) return;
    this.writer.isLost = err !== undefined;
    if (this.writer.isLost) {
      this.logger.error(
        { err },
        'The data folder is gone, or its disk has failed, so nothing more is accepted. Put it back, and start Letreiro again. If it was deleted, download the reports first',
      );
    } else this.logger.warn('The data folder is back');
  }

  async #checkpoint(): Promise<void> {
    const { writer } = this;
    const [erasedAt, now] = [this.#erasedAt, this.steady()];
    if (erasedAt !== undefined && now - this.#emptiedAt >= EMPTY_EVERY_MS) {
      this.#emptiedAt = now;
      this.#erasedAt = undefined;
      if (await writer.checkpoint('TRUNCATE')) return;
      this.#erasedAt = erasedAt;
      if (now - erasedAt < BLOCKED_WARNING_MS || this.#warnedAt >= erasedAt) return;
      this.#warnedAt = now;
      this.logger.warn(
        'Deleted names stay in the data folder while a backup is reading it, or its disk is full',
      );
    } else if (this.#walBytes > WAL_BYTES || writer.isShortOfSpace) {
      writer.isShortOfSpace = false;
      await writer.checkpoint('RESTART');
      this.#walBytes = 0;
    }
  }
}
