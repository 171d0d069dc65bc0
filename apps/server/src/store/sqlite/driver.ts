import { createRequire } from 'node:module';
import { StartError } from '../../platform/start-error';

/** The little that the store asks of SQLite, in the shape that libsql has. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): {
    run(values: unknown[]): { changes: number };
    all(values: unknown[]): unknown[];
  };
  transaction<Args extends unknown[], Value>(
    work: (...args: Args) => Value,
  ): (...args: Args) => Value;
  close(): unknown;
}

/** Node 20's types do not have `node:sqlite`. */
interface BuiltIn {
  DatabaseSync: new (file: string) => Pick<Database, 'exec' | 'close'> & {
    prepare(sql: string): {
      run(...values: unknown[]): { changes: number };
      all(...values: unknown[]): unknown[];
    };
  };
}

type Connection = Omit<Database, 'transaction'>;

const SQLITE_BUSY = 5;
const SQLITE_IOERR = 10;
const SQLITE_FULL = 13;

/** Node 22 calls its SQLite experimental, on standard error, where every line should be the log's. */
function builtIn(): BuiltIn | undefined {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => undefined;
  const sqlite = process.getBuiltinModule('node:sqlite') as BuiltIn | undefined;
  process.emitWarning = emitWarning;
  return sqlite;
}

/** Node 22.13 takes `?1` for a name, and will not bind it by position. */
const byNumber = (values: unknown[]) => [
  Object.fromEntries(values.map((value, index) => [`?${index + 1}`, value])),
];

function openBuiltIn({ DatabaseSync }: BuiltIn, file: string): Connection {
  const database = new DatabaseSync(file);
  return {
    exec: (sql) => database.exec(sql),
    prepare(sql) {
      const statement = database.prepare(sql);
      const bound = sql.includes('?1') ? byNumber : (values: unknown[]) => values;
      return {
        run: (values) => statement.run(...bound(values)),
        all: (values) => statement.all(...bound(values)),
      };
    },
    close: () => database.close(),
  };
}

/** An optional dependency, whose binary some systems lack and a clean Windows cannot load. */
function libsql(): new (file: string) => Connection {
  try {
    return createRequire(import.meta.url)('libsql') as new (file: string) => Connection;
  } catch {
    throw new StartError(
      `Node ${process.versions.node} has no SQLite, and the package libsql did not load. Use Node 22.13 or later.`,
    );
  }
}

function inTransaction<Value>(connection: Connection, work: () => Value): Value {
  connection.exec('BEGIN');
  try {
    const value = work();
    connection.exec('COMMIT');
    return value;
  } catch (error) {
    try {
      connection.exec('ROLLBACK');
    } catch {
      // On a full disk SQLite has rolled back by itself, and this error would hide that one.
    }
    throw error;
  }
}

/** Opens a file with Node's own SQLite where it has one, and otherwise with libsql. Neither waits for a lock. */
export function openDatabase(file: string): Database {
  const sqlite = builtIn();
  const connection = sqlite ? openBuiltIn(sqlite, file) : new (libsql())(file);
  return {
    exec: (sql) => connection.exec(sql),
    prepare: (sql) => connection.prepare(sql),
    transaction:
      (work) =>
      (...args) =>
        inTransaction(connection, () => work(...args)),
    close: () => connection.close(),
  };
}

/** SQLite's primary result code, as either driver gives it. */
function resultOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('errcode' in error) return Number(error.errcode) & 0xff;
  return 'rawCode' in error ? Number(error.rawCode) & 0xff : undefined;
}

/** Whether another connection holds the lock. */
export const isLocked = (error: unknown): boolean => resultOf(error) === SQLITE_BUSY;

/** A quota, and a shared file that cannot grow, are reported as errors of input and output. */
export const isOutOfSpace = (error: unknown): boolean =>
  resultOf(error) === SQLITE_FULL || resultOf(error) === SQLITE_IOERR;
