import type { Clock } from '../../platform/clock';
import { DAY_MS, MINUTE_MS } from '../../platform/time';
import { nextTurn } from '../../platform/turns';
import { PAGE } from '../log';
import type { Database } from './driver';
import type { Writer } from './writer';

const SWEEP_EVERY_MS = 10 * MINUTE_MS;
/** No log is kept for this long. One that seems to be was written before the clock went wrong. */
const LONGEST_KEPT_MS = 1000 * DAY_MS;

/** Takes deleted and expired logs out of the database, a page at a time. */
export class Expiry {
  readonly #sweeper = setInterval(() => this.#sweepIfDue(), 1000).unref();
  #sweptAt = -Infinity;
  #sweeping: Promise<unknown> = Promise.resolve();
  #isStopped = false;
  /** Whether what the last run wrote behind a slow clock has been given its time back. */
  #hasMadeUp = false;
  /** The leap that the clock is about to make. */
  #comingMs = 0;

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
    private readonly clock: Clock,
    /** Deleted rows are overwritten, and this takes them out of the write-ahead log too. */
    private readonly onErased: () => void,
  ) {
    clock.beforeLeap = (from, to) => this.#beforeLeap(from, to);
    this.#sweeping = this.#noteTime().catch(() => undefined);
    this.#sweepIfDue();
  }

  /** The time from which a log that is written now is kept. */
  keptFrom(): number {
    return this.clock.now() + this.#comingMs;
  }

  /** The log is gone at once for every reader. If the rest is cut short, a sweep finishes it. */
  async delete(key: string): Promise<void> {
    await this.writer.insist(this.database.transaction(() => this.#keepUntil(key, 0)));
    const erasePage = this.database.transaction(() => this.#erasePage(key, 0));
    while ((await this.writer.insist(erasePage)) === PAGE) await nextTurn();
    this.onErased();
  }

  /** Erases the logs that have expired. It looks at no other, but for those whose time has moved on. */
  async #sweep(): Promise<void> {
    await this.#noteTime();
    const at = this.clock.now();
    let total = 0;
    const slice = this.database.transaction(() => {
      const due = this.#all<{ room: string }>(
        'SELECT room FROM expiry WHERE due <= ? LIMIT 25',
        at,
      );
      let erased = 0;
      for (const { room } of due) if (erased < PAGE) erased += this.#erasePage(room, at);
      total += erased;
      return due.length > 0;
    });
    while (!this.#isStopped && (await this.writer.insist(slice))) await nextTurn();
    if (total > 0) this.onErased();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#sweeper);
    await this.#sweeping;
  }

  /** Expired logs already read as empty, so a sweep can wait for a sure clock, or fail. */
  #sweepIfDue(): void {
    if (this.clock.steady() - this.#sweptAt < SWEEP_EVERY_MS || !this.clock.isSure()) return;
    this.#sweptAt = this.clock.steady();
    this.#sweeping = Promise.all([this.#sweeping, this.#sweep().catch(() => undefined)]);
  }

  /**
   * `times_seen` holds the time of the latest run, and any later ones that the clock has fallen back
   * from. A start that has passed one of those again follows a run whose clock was behind, as with a
   * flat battery. That is made up for in one step, before anything is read.
   */
  async #noteTime(): Promise<void> {
    const at = Math.floor(this.clock.now());
    const note = () => {
      this.#run('DELETE FROM times_seen WHERE at <= ?', at);
      this.#run('INSERT INTO times_seen VALUES (?)', at);
    };
    const seen = this.#all<{ at: number }>(
      'SELECT at FROM times_seen WHERE at <= ? ORDER BY at',
      at,
    );
    const [from, highest] = [seen[0]?.at ?? at, seen.at(-1)?.at ?? at];
    if (!this.#hasMadeUp && highest - from > DAY_MS) {
      await this.writer.insist(
        this.database.transaction(() => {
          for (let after = ''; (after = this.#carryOver(from, at, after)););
          note();
        }),
      );
    }
    this.#hasMadeUp = true;
    // A full disk must not keep a sweep from making space.
    await this.writer.write(this.database.transaction(note)).catch(() => undefined);
  }

  async #beforeLeap(from: number, to: number): Promise<void> {
    let after = '';
    const slice = this.database.transaction(() => this.#carryOver(from, to, after));
    this.#comingMs = to - from;
    try {
      while (!this.#isStopped && (after = await this.writer.insist(slice))) await nextTurn();
    } finally {
      this.#comingMs = 0;
    }
  }

  /**
   * A log that would lose most of its time to a leap of the clock keeps the time that it had. Takes
   * the next logs by key, and returns the last key, or '' at the end.
   */
  #carryOver(from: number, to: number, after: string): string {
    const ms = to - from;
    const latest = from + Math.min(2 * ms, LONGEST_KEPT_MS);
    const logs = this.#all<{ room: string }>(
      'SELECT room FROM expiry WHERE room > ? ORDER BY room LIMIT 100',
      after,
    );
    for (const { room } of logs) {
      const until = this.#endOf(room) ?? 0;
      if (until > from && until <= latest) this.#keepUntil(room, until + ms);
    }
    return logs.at(-1)?.room ?? '';
  }

  #endOf(key: string): number | undefined {
    return this.#all<{ keep_until: number }>(
      'SELECT keep_until FROM entries WHERE room = ? ORDER BY position DESC LIMIT 1',
      key,
    )[0]?.keep_until;
  }

  #keepUntil(key: string, until: number): void {
    this.#run(
      `UPDATE entries SET keep_until = ?2
       WHERE room = ?1 AND position = (SELECT max(position) FROM entries WHERE room = ?1)`,
      key,
      until,
    );
    this.#run('UPDATE expiry SET due = ? WHERE room = ?', until, key);
  }

  /** Returns how many entries went. The last goes last, since it says that the log has expired. */
  #erasePage(key: string, at: number): number {
    const until = this.#endOf(key) ?? 0;
    if (until > at) {
      this.#run('UPDATE expiry SET due = ? WHERE room = ?', until, key);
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
