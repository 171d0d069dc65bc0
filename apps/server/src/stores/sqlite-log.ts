import { randomBytes } from 'node:crypto';
import type { DailyWords } from '@letreiro/core/room';
import { missedSince, type Head, type Missed, type RoomLog, type StoredEntry } from './room-log';
import { openSqliteFolder } from './sqlite-folder';

const SWEEP_EVERY_MS = 10 * 60_000;

const last = (column: string, room: string) =>
  `(SELECT ${column} FROM entries WHERE room = ${room} ORDER BY position DESC LIMIT 1)`;

/** The driver is synchronous; this turns what it throws into a rejection. */
const attempt = <Value>(work: () => Value) => new Promise<Value>((resolve) => resolve(work()));

/** Rooms in one SQLite file. Whatever it has stored survives the process being killed. */
export function openSqliteLog(folder: string, now: () => number = Date.now): RoomLog {
  const sqlite = openSqliteFolder(folder);
  const { database } = sqlite;
  // A room that has expired and is yet to be swept matches no head, since ids have no spaces.
  const lastId = last("iif(keep_until > ?7, id, ' ')", '?1');
  // After another head the id is NULL, and the row is skipped. INSERT ... SELECT ... WHERE would say
  // the same, but opens a temporary table each time.
  const insert = database.prepare(
    `INSERT OR IGNORE INTO entries
     VALUES (?1, ?2, iif(coalesce(${lastId}, '') = ?6, ?3, NULL), ?4, ?5)`,
  );
  const select = database.prepare(
    `SELECT id, body FROM entries
     WHERE room = ?1 AND position >= ?2 AND ${last('keep_until', '?1')} > ?3 ORDER BY position`,
  );

  function read(code: string, after: Head): Missed {
    return missedSince(after, select.all([code, after.length - 1, now()]) as StoredEntry[]);
  }

  function insertAll(code: string, head: Head, entries: StoredEntry[], keepMs: number): boolean {
    const at = now();
    return entries.every(({ id, body }, index) => {
      const before = entries[index - 1]?.id ?? head.id;
      return insert.run([code, head.length + index, id, body, at + keepMs, before, at]).changes > 0;
    });
  }
  const insertTogether = database.transaction(insertAll);

  const checkpoint = () => void database.exec('PRAGMA wal_checkpoint(TRUNCATE)');

  /** Deleted rows are overwritten, and the checkpoint takes them out of the write-ahead log too. */
  function erase(rooms: string, ...values: unknown[]): void {
    const { changes } = database
      .prepare(`DELETE FROM entries WHERE room IN (${rooms})`)
      .run(values);
    if (changes > 0) checkpoint();
  }

  const expired = `SELECT room FROM entries AS first
    WHERE position = 0 AND ${last('keep_until', 'first.room')} <= ?`;
  // Expired rooms already read as empty, so a sweep that fails on a full disk can wait for the next.
  const sweep = () => void attempt(() => erase(expired, now())).catch(() => undefined);
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS).unref();
  sweep();

  const dailyWords = (series: string): DailyWords[] => {
    const days = database.prepare('SELECT day, answers FROM daily_words WHERE series = ?');
    const rows = days.all([series]) as { day: string; answers: string }[];
    return rows.map(({ day, answers }) => ({ day, answers: answers.split(',') }));
  };

  return {
    isShared: false,
    read: (code, after) => attempt(() => read(code, after)),
    append: (code, head, entries, keepMs) =>
      attempt(() => {
        const stored = (entries.length > 1 ? insertTogether : insertAll)(
          code,
          head,
          entries,
          keepMs,
        );
        return stored ? 'stored' : read(code, head);
      }),
    delete: (code) => attempt(() => erase('?', code)),
    // No other server can hold this folder, so there is nobody to hear or to tell.
    follow: () => Promise.resolve(() => undefined),
    announce: () => undefined,
    dailyWords: (series) => attempt(() => dailyWords(series)),
    claimDay: (series, words) =>
      attempt(() => {
        database
          .prepare('INSERT OR IGNORE INTO daily_words VALUES (?, ?, ?)')
          .run([series, words.day, words.answers.join()]);
        return dailyWords(series).find(({ day }) => day === words.day) ?? words;
      }),
    secret: () =>
      attempt(() => {
        database
          .prepare("INSERT OR IGNORE INTO secrets VALUES ('server', ?)")
          .run([randomBytes(32).toString('hex')]);
        const [hex] = database
          .prepare("SELECT value FROM secrets WHERE name = 'server'")
          .pluck()
          .all();
        return Buffer.from(String(hex), 'hex');
      }),
    ping: () => attempt(() => void database.exec('SELECT 1 FROM secrets')),
    async close() {
      clearInterval(sweeper);
      // So that a copy of the one file is a whole backup. A full disk may not allow it.
      await attempt(checkpoint).catch(() => undefined);
      sqlite.close();
    },
  };
}
