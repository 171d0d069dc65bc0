import { statfs } from 'node:fs/promises';
import { EMPTY, missedSince, PAGE } from '../log';
import type { Head, Log, Missed, StoredEntry } from '../log';
import type { Store } from '../store';
import { attempt } from './attempt';
import { sqliteClaims } from './claims';
import { Expiry } from './expiry';
import { openSqliteFolder } from './folder';

const last = (column: string, room: string) =>
  `(SELECT ${column} FROM entries WHERE room = ${room} ORDER BY position DESC LIMIT 1)`;

/** What the column `room` holds. Rooms were stored under their bare code, which has no colon. */
const keyOf = (prefix: string, id: string): string =>
  prefix === 'room' && !id.includes(':') ? id : `${prefix}:${id}`;

/** Everything in one SQLite file. Whatever it has stored survives the process being killed. */
export function openSqliteStore(folder: string, now: () => number = Date.now): Store {
  const sqlite = openSqliteFolder(folder);
  const { database } = sqlite;
  // A log that has expired and is yet to be swept matches no head, since ids have no spaces.
  const lastId = last("iif(keep_until > ?7, id, ' ')", '?1');
  // After another head the id is NULL, and the row is skipped. INSERT ... SELECT ... WHERE would say
  // the same, but opens a temporary table each time.
  const insert = database.prepare(
    `INSERT OR IGNORE INTO entries
     VALUES (?1, ?2, iif(coalesce(${lastId}, '') = ?6, ?3, NULL), ?4, ?5)`,
  );
  const select = database.prepare(
    `SELECT id, body FROM entries
     WHERE room = ?1 AND position >= ?2 AND ${last('keep_until', '?1')} > ?3
     ORDER BY position LIMIT ?4`,
  );
  const selectAt = database.prepare('SELECT id, body FROM entries WHERE room = ? AND position = ?');
  const selectCheckpoint = database.prepare('SELECT body FROM checkpoints WHERE room = ?');

  const selectLast = database.prepare(
    'SELECT id, body, keep_until FROM entries WHERE room = ? ORDER BY position DESC LIMIT 1',
  );

  function readLast(key: string): StoredEntry | undefined {
    const [row] = selectLast.all([key]) as (StoredEntry & { keep_until: number })[];
    return row && row.keep_until > now() ? { id: row.id, body: row.body } : undefined;
  }

  function read(key: string, after: Head, most = Infinity): Missed {
    const limit = most === Infinity ? -1 : most + Math.min(1, after.length);
    return missedSince(after, select.all([key, after.length - 1, now(), limit]) as StoredEntry[]);
  }

  function insertAll(key: string, head: Head, entries: StoredEntry[], keepMs: number): boolean {
    const at = now();
    return entries.every(({ id, body }, index) => {
      const before = entries[index - 1]?.id ?? head.id;
      return insert.run([key, head.length + index, id, body, at + keepMs, before, at]).changes > 0;
    });
  }
  const insertTogether = database.transaction(insertAll);

  const replaceTogether = database.transaction(
    (key: string, entries: StoredEntry[], keepMs: number) => {
      database.prepare('DELETE FROM entries WHERE room = ?').run([key]);
      database.prepare('DELETE FROM checkpoints WHERE room = ?').run([key]);
      insertAll(key, EMPTY, entries, keepMs);
    },
  );

  const checkpoint = () => void database.exec('PRAGMA wal_checkpoint(TRUNCATE)');

  const expiry = new Expiry(database, now, checkpoint);

  const log = (prefix: string): Log => ({
    isShared: false,
    read: (id, after, most) => attempt(() => read(keyOf(prefix, id), after, most)),
    append: (id, head, entries, keepMs) =>
      attempt(() => {
        const key = keyOf(prefix, id);
        const write = entries.length > 1 ? insertTogether : insertAll;
        return write(key, head, entries, keepMs) ? 'stored' : read(key, head, PAGE);
      }),
    last: (id) => attempt(() => readLast(keyOf(prefix, id))),
    at: (id, place) =>
      attempt(() => (selectAt.all([keyOf(prefix, id), place]) as StoredEntry[])[0]),
    replace: (id, head, entries, keepMs) =>
      attempt(() => {
        const key = keyOf(prefix, id);
        if (readLast(key)?.id !== head.id) return false;
        replaceTogether(key, entries, keepMs);
        checkpoint();
        return true;
      }),
    delete: (id) => expiry.delete(keyOf(prefix, id)),
    checkpoint: (id) =>
      attempt(() => {
        // One driver gives a blob as an ArrayBuffer, the other as a Uint8Array.
        const [row] = selectCheckpoint.all([keyOf(prefix, id)]) as { body: ArrayBuffer }[];
        return row && Buffer.from(row.body);
      }),
    saveCheckpoint: (id, head, body) =>
      attempt(() => {
        const key = keyOf(prefix, id);
        if (read(key, head, 0) === 'diverged') return;
        database.prepare('INSERT OR REPLACE INTO checkpoints VALUES (?, ?)').run([key, body]);
      }),
  });

  return {
    log,
    // No other server can hold this folder, so there is nobody to hear or to tell.
    bus: () => ({ follow: () => Promise.resolve(() => undefined), announce: () => undefined }),
    claims: sqliteClaims(database),
    async space() {
      const pages = database.prepare(
        `SELECT (page_count - freelist_count) * page_size AS used, freelist_count * page_size AS spare
         FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
      );
      const [{ used, spare }] = pages.all([]) as [{ used: number; spare: number }];
      const { bavail, bsize } = await statfs(folder);
      return { used, free: spare + bavail * bsize };
    },
    ping: () => attempt(() => void database.exec('SELECT 1 FROM secrets')),
    async close() {
      await expiry.stop();
      // So that a copy of the one file is a whole backup. A full disk may not allow it.
      await attempt(checkpoint).catch(() => undefined);
      sqlite.close();
    },
  };
}
