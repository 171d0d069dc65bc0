import { statfs } from 'node:fs/promises';
import { pino, type Logger } from 'pino';
import { trusting, type Clock } from '../../platform/clock';
import { EMPTY, missedSince, PAGE, StoreOffline } from '../log';
import type { Head, Log, Missed, StoredEntry } from '../log';
import type { Space, Store } from '../store';
import { attempt } from './attempt';
import { sqliteClaims } from './claims';
import { Commits } from './commits';
import { Expiry } from './expiry';
import { openSqliteFolder } from './folder';
import { Upkeep } from './upkeep';
import { Writer } from './writer';

const last = (column: string, room: string) =>
  `(SELECT ${column} FROM entries WHERE room = ${room} ORDER BY position DESC LIMIT 1)`;

/** What the column `room` holds. Rooms were stored under their bare code, which has no colon. */
const keyOf = (prefix: string, id: string): string =>
  prefix === 'room' && !id.includes(':') ? id : `${prefix}:${id}`;

/** Everything in one SQLite file. Whatever it has stored survives the process being killed. */
export function openSqliteStore(
  folder: string,
  clock: Clock = trusting(() => Date.now()),
  logger: Logger = pino({ level: 'silent' }),
): Store {
  const { now } = clock;
  const sqlite = openSqliteFolder(folder);
  const { database } = sqlite;
  const writer = new Writer(sqlite);
  const commits = new Commits(database, writer);
  const upkeep = new Upkeep(sqlite, writer, space, logger, clock.steady);
  const expiry = new Expiry(database, writer, clock, () => upkeep.noteErasure());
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
    const [at, until] = [now(), expiry.keptFrom() + keepMs];
    return entries.every(({ id, body }, index) => {
      const before = entries[index - 1]?.id ?? head.id;
      return insert.run([key, head.length + index, id, body, until, before, at]).changes > 0;
    });
  }

  const replaceTogether = database.transaction(
    (key: string, head: Head, entries: StoredEntry[], keepMs: number) => {
      if (readLast(key)?.id !== head.id) return false;
      database.prepare('DELETE FROM entries WHERE room = ?').run([key]);
      database.prepare('DELETE FROM checkpoints WHERE room = ?').run([key]);
      return insertAll(key, EMPTY, entries, keepMs);
    },
  );

  async function space(): Promise<Space> {
    const pages = database.prepare(
      `SELECT (page_count - freelist_count) * page_size AS used, freelist_count * page_size AS spare
       FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    );
    const [{ used, spare }] = pages.all([]) as [{ used: number; spare: number }];
    const { bavail, bsize } = await statfs(folder);
    return { used, free: spare + bavail * bsize };
  }

  const log = (prefix: string): Log => ({
    isShared: false,
    isLost: () => writer.isLost,
    read: (id, after, most) => attempt(() => read(keyOf(prefix, id), after, most)),
    async append(id, head, entries, keepMs) {
      const key = keyOf(prefix, id);
      const isStored = await commits.add(
        () => insertAll(key, head, entries, keepMs),
        entries.length,
      );
      return isStored ? 'stored' : read(key, head, PAGE);
    },
    last: (id) => attempt(() => readLast(keyOf(prefix, id))),
    at: (id, place) =>
      attempt(() => (selectAt.all([keyOf(prefix, id), place]) as StoredEntry[])[0]),
    async replace(id, head, entries, keepMs) {
      const key = keyOf(prefix, id);
      const isReplaced = await writer.insist(() => replaceTogether(key, head, entries, keepMs));
      if (isReplaced) upkeep.noteErasure();
      return isReplaced;
    },
    delete: (id) => expiry.delete(keyOf(prefix, id)),
    checkpoint: (id) =>
      attempt(() => {
        // One driver gives a blob as an ArrayBuffer, the other as a Uint8Array.
        const [row] = selectCheckpoint.all([keyOf(prefix, id)]) as { body: ArrayBuffer }[];
        return row && Buffer.from(row.body);
      }),
    saveCheckpoint: (id, head, body) =>
      writer.write(() => {
        const key = keyOf(prefix, id);
        if (read(key, head, 0) === 'diverged') return;
        database.prepare('INSERT OR REPLACE INTO checkpoints VALUES (?, ?)').run([key, body]);
      }),
  });

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    await commits.flush();
    await expiry.stop();
    await upkeep.close();
  }

  return {
    log,
    // No other server can hold this folder, so there is nobody to hear or to tell.
    bus: () => ({ follow: () => Promise.resolve(() => undefined), announce: () => undefined }),
    claims: sqliteClaims(database, writer),
    async space() {
      const { used, free } = await space();
      // The second copy that a scrub holds for a while must not cost anyone a new room.
      const copied = Math.max(0, used - (upkeep.scrubber.usedBefore ?? used));
      return { used: used - copied, free: free + copied };
    },
    ping: () =>
      attempt(() => {
        if (writer.isLost) throw new StoreOffline('The data folder is gone');
        database.exec('SELECT 1 FROM secrets');
      }),
    close: () => (closing ??= close()),
  };
}
