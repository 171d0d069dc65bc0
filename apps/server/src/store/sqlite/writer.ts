import { StoreOffline } from '../log';
import { attempt } from './attempt';
import { isOutOfSpace } from './driver';
import type { SqliteFolder } from './folder';
import { checkpointWal, type WalStep } from './wal';
import type { WalThread } from './wal-thread';

/** SQLite's own limit, in the older of the two drivers. */
const MOST_PAGES = 1_073_741_823;

/** Every write goes through here, so that it can be held during a checkpoint, or refused. */
export class Writer {
  /** What is written now would not be found at the next start. */
  isLost = false;
  /** A write has failed for want of space, which a checkpoint may give. */
  isShortOfSpace = false;
  /** Without one, checkpoints are made on this thread. */
  thread: WalThread | undefined;
  onWrite = (): void => undefined;
  /** Does beforehand what writes would otherwise wait for. */
  beforeHold = (): Promise<unknown> => Promise.resolve();
  #held: Promise<unknown> | undefined;
  #checkpoints: Promise<unknown> = Promise.resolve();
  /** While the reserve is spent, the file grows for nothing but an erasure. */
  #isCapped = false;

  constructor(private readonly folder: SqliteFolder) {
    if (folder.wasFull) this.#cap(true);
  }

  /** Runs `work`, which must leave no transaction open: at once, unless a checkpoint is ending. */
  write<Value>(work: () => Value): Promise<Value> {
    if (this.#held) return this.#held.then(() => this.write(work));
    return attempt(() => {
      if (this.isLost) throw new StoreOffline('The data folder is gone');
      this.onWrite();
      try {
        return work();
      } catch (error) {
        this.isShortOfSpace ||= isOutOfSpace(error);
        throw error;
      }
    });
  }

  /** For what has to work on a full disk. It may spend the reserve, and may run `work` twice. */
  async insist<Value>(work: () => Value): Promise<Value> {
    try {
      return await this.write(work);
    } catch (error) {
      if (!isOutOfSpace(error)) throw error;
    }
    this.folder.reserve.release();
    this.#cap(true);
    await this.checkpoint('RESTART');
    return this.write(() => {
      this.#cap(false);
      try {
        return work();
      } finally {
        this.#cap(true);
      }
    });
  }

  /** Takes the reserve again, if the disk has room for it. */
  regainReserve(): void {
    const { reserve } = this.folder;
    if (!reserve.isHeld && reserve.hold() && this.#isCapped) this.#cap(false);
  }

  /** Nearly all is copied while writes go on. They wait for the rest, or a busy log would never end. */
  checkpoint(last: Exclude<WalStep, 'PASSIVE'>): Promise<boolean> {
    const done = this.#checkpoints.then(async () => {
      if (this.isLost || !(await this.#take('PASSIVE'))) return false;
      await this.beforeHold();
      const ending = this.#take(last).finally(() => (this.#held = undefined));
      this.#held = ending;
      return ending;
    });
    this.#checkpoints = done;
    return done;
  }

  async #take(step: WalStep): Promise<boolean> {
    const isDone = await this.thread?.run(step);
    return isDone ?? attempt(() => checkpointWal(this.folder.database, step)).catch(() => false);
  }

  /** The limit cannot go below the file's size, so 1 stops it from growing. */
  #cap(isCapped: boolean): void {
    this.#isCapped = isCapped;
    this.folder.database.exec(`PRAGMA max_page_count = ${isCapped ? 1 : MOST_PAGES}`);
  }
}
