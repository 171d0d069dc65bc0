import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, StartError } from '../../platform/start-error';
import { isLocked, openDatabase, type Database } from './driver';

const SCHEMA_VERSION = 1;

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS entries (
    room TEXT NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    keep_until INTEGER NOT NULL,
    PRIMARY KEY (room, position)
  );
  CREATE INDEX IF NOT EXISTS rooms ON entries (room) WHERE position = 0;
  CREATE TABLE IF NOT EXISTS checkpoints (room TEXT PRIMARY KEY, body BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS daily_words (
    series TEXT NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (series, day)
  );
  CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

/** A data folder's database, held by this process alone. */
export interface SqliteFolder {
  database: Database;
  close(): void;
}

function open(folder: string): SqliteFolder {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A lock that the system drops with the process, in a file of its own so that backups can read.
  const lock = openDatabase(join(folder, 'letreiro.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  const database = openDatabase(join(folder, 'letreiro.db'));
  const close = () => {
    database.close();
    lock.exec('COMMIT');
    lock.close();
  };
  const [stored] = database.prepare('PRAGMA user_version').all([]) as [{ user_version: number }];
  if (stored.user_version > SCHEMA_VERSION) {
    close();
    throw new StartError(
      `The data in ${folder} was written by a newer Letreiro. Upgrade to open it.`,
      'newer-data',
    );
  }
  database.exec(SCHEMA);
  return { database, close };
}

/** Opens the database in `folder`, making both if need be. */
export function openSqliteFolder(folder: string): SqliteFolder {
  try {
    return open(folder);
  } catch (error) {
    if (error instanceof StartError) throw error;
    if (isLocked(error)) {
      throw new StartError(
        `Another Letreiro server is using ${folder}. Stop it, or choose another folder with --data.`,
        'folder-in-use',
      );
    }
    throw new StartError(
      `Cannot write to the data folder ${folder} (${messageOf(error)}). Choose another with --data.`,
      'unusable-data',
      { cause: error },
    );
  }
}
