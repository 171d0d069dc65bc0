import type { Database } from './driver';

export const SCHEMA_VERSION = 1;

const TABLES = `
  CREATE TABLE IF NOT EXISTS entries (
    room TEXT NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    keep_until INTEGER NOT NULL,
    PRIMARY KEY (room, position)
  );
  CREATE TABLE IF NOT EXISTS checkpoints (room TEXT PRIMARY KEY, body BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS daily_words (
    series TEXT NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (series, day)
  );
  CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS times_seen (at INTEGER PRIMARY KEY);
`;

/**
 * A log's last entry says when it expires. `expiry` holds a time that is never later, so an append
 * that only keeps a log longer, as nearly all do, writes nothing there: the sweep moves it on when
 * it comes. As a trigger, it also stays true while an older release uses the file.
 */
const EXPIRY = `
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

/** How many entries have gone since the last scrub. A file that was used before is owed one. */
const UNSCRUBBED = `
  CREATE TABLE unscrubbed (erased INTEGER NOT NULL);
  INSERT INTO unscrubbed SELECT count(*) FROM secrets;
  CREATE TRIGGER erased AFTER DELETE ON entries BEGIN
    UPDATE unscrubbed SET erased = erased + 1;
  END;
`;

export function versionOf(database: Database): number {
  const [stored] = database.prepare('PRAGMA user_version').all([]) as [{ user_version: number }];
  return stored.user_version;
}

/** Adds whatever is missing. It writes nothing to a file that has it all, as the disk may be full. */
export function completeSchema(database: Database): void {
  const lacks = (table: string) =>
    database.prepare('SELECT 1 FROM sqlite_master WHERE name = ?').all([table]).length === 0;
  database.transaction(() => {
    database.exec(TABLES);
    if (lacks('expiry')) database.exec(EXPIRY);
    if (lacks('unscrubbed')) database.exec(UNSCRUBBED);
    if (versionOf(database) < SCHEMA_VERSION)
      database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}`);
  })();
}
