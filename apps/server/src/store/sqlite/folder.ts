import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, StartError } from '../../platform/start-error';
import { isLocked, isOutOfSpace, openDatabase, type Database } from './driver';
import { Reserve } from './reserve';
import { completeSchema, SCHEMA_VERSION, versionOf } from './schema';
import { PRAGMAS } from './wal';

/** A data folder's database, held by this process alone. */
export interface SqliteFolder {
  database: Database;
  file: string;
  reserve: Reserve;
  /** The reserve was spent in order to start. */
  wasFull: boolean;
  /** There was no space even for the file that connections share, so this one is alone. */
  isExclusive: boolean;
  close(): void;
}

/** A lock that the system drops with the process, in a file of its own so that backups can read. */
function lockFolder(folder: string): () => void {
  const lock = openDatabase(join(folder, 'letreiro.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

function connect(folder: string, file: string, isExclusive = false): Database {
  const database = openDatabase(file);
  try {
    // The first read of a file makes the shared one, so this is done without a prepared statement,
    // which would keep libsql from closing.
    if (isExclusive) database.exec('PRAGMA locking_mode = EXCLUSIVE');
    database.exec('PRAGMA schema_version');
    if (versionOf(database) > SCHEMA_VERSION) {
      throw new StartError(
        `The data in ${folder} was written by a newer Letreiro. Upgrade to open it.`,
        'newer-data',
      );
    }
    database.exec(`PRAGMA journal_mode = WAL; ${PRAGMAS}`);
    completeSchema(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function ifSpace(open: () => Database): Database | undefined {
  try {
    return open();
  } catch (error) {
    if (isOutOfSpace(error)) return undefined;
    throw error;
  }
}

function open(folder: string): SqliteFolder {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  const file = join(folder, 'letreiro.db');
  const reserve = new Reserve(folder);
  try {
    const usual = ifSpace(() => connect(folder, file));
    if (!usual) reserve.release();
    const shared = usual ?? ifSpace(() => connect(folder, file));
    const database = shared ?? connect(folder, file, true);
    const close = () => {
      database.close();
      unlock();
    };
    return { database, file, reserve, wasFull: !usual, isExclusive: !shared, close };
  } catch (error) {
    unlock();
    throw error;
  }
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
    const advice = isOutOfSpace(error) ? 'Make space on its disk, or choose' : 'Choose';
    throw new StartError(
      `Cannot write to the data folder ${folder} (${messageOf(error)}). ${advice} another with --data.`,
      'unusable-data',
      { cause: error },
    );
  }
}
