import { nextTurn } from '../../platform/turns';
import { PAGE } from '../log';
import type { Database } from './driver';

const SWEEP_EVERY_MS = 10 * 60_000;

/**
 * A log's last entry says when it expires. `expiry` holds a time that is never later, so an append
 * that only keeps a log longer, as nearly all do, writes nothing there: the sweep moves it on when
 * it comes. As a trigger, it also stays true while an older release uses the file.
 */
const INDEX = `
  CREATE TABLE expiry (room TEXT PRIMARY KEY, due INTEGER NOT NULL) WITHOUT ROWID;
  INSERT INTO expiry SELECT room, 0 FROM entries WHERE position = 0;
  UPDATE expiry SET due =
    (SELECT keep_until FROM entries WHERE room = expiry.room ORDER BY position DESC LIMIT 1);
  CREATE INDEX expiry_by_time ON expiry (due);
  CREATE TRIGGER expires_sooner AFTER INSERT ON entries
  WHEN NOT EXISTS (SELECT 1 FROM expiry WHERE room = new.room AND due <= new.keep_until) BEGIN
    DELETE FROM expiry WHERE room = new.room;
    INSERT INTO expiry VALUES (new.room, new.keep_until);
  END;
`;

/** Takes deleted and expired logs out of the database, a page at a time. */
export class Expiry {
  readonly #sweeper = setInterval(() => this.#sweepSoon(), SWEEP_EVERY_MS).unref();
  #sweeping: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
    /** Deleted rows are overwritten, and this takes them out of the write-ahead log too. */
    private readonly onErased: () => void,
  ) {
    if (this.#all("SELECT 1 FROM sqlite_master WHERE name = 'expiry'").length === 0)
      database.transaction(() => database.exec(INDEX))();
    this.#sweepSoon();
  }

  /** The log is gone at once for every reader. If the rest is cut short, a sweep finishes it. */
  async delete(key: string): Promise<void> {
    this.database.transaction(() => {
      this.#run(
        `UPDATE entries SET keep_until = 0
         WHERE room = ?1 AND position = (SELECT max(position) FROM entries WHERE room = ?1)`,
        key,
      );
      this.#run('UPDATE expiry SET due = 0 WHERE room = ?', key);
    })();
    while (this.#erasePage(key, 0) === PAGE) await nextTurn();
    this.onErased();
  }

  /** Erases the logs that have expired. It looks at no other, but for those whose time has moved on. */
  async sweep(): Promise<void> {
    const at = this.now();
    let hasErased = false;
    const slice = this.database.transaction(() => {
      const due = this.#all<{ room: string }>(
        'SELECT room FROM expiry WHERE due <= ? LIMIT 25',
        at,
      );
      let erased = 0;
      for (const { room } of due) if (erased < PAGE) erased += this.#erasePage(room, at);
      hasErased ||= erased > 0;
      return due.length > 0;
    });
    while (!this.#isStopped && slice()) await nextTurn();
    if (hasErased) this.onErased();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#sweeper);
    await this.#sweeping;
  }

  /** Expired logs already read as empty, so a sweep that fails on a full disk can wait for the next. */
  #sweepSoon(): void {
    this.#sweeping = Promise.all([this.#sweeping, this.sweep().catch(() => undefined)]);
  }

  /** Returns how many entries went. The last goes last, since it says that the log has expired. */
  #erasePage(key: string, at: number): number {
    const [last] = this.#all<{ keep_until: number }>(
      'SELECT keep_until FROM entries WHERE room = ? ORDER BY position DESC LIMIT 1',
      key,
    );
    if (last && last.keep_until > at) {
      this.#run('UPDATE expiry SET due = ? WHERE room = ?', last.keep_until, key);
      return 0;
    }
    this.#run('DELETE FROM checkpoints WHERE room = ?', key);
    const erased = this.#run(
      `DELETE FROM entries WHERE rowid IN
       (SELECT rowid FROM entries WHERE room = ? ORDER BY position LIMIT ${PAGE})`,
      key,
    );
    if (erased < PAGE) this.#run('DELETE FROM expiry WHERE room = ?', key);
    return erased;
  }

  #all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.database.prepare(sql).all(values) as Row[];
  }

  #run(sql: string, ...values: unknown[]): number {
    return this.database.prepare(sql).run(values).changes;
  }
}
