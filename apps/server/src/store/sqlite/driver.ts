import { createRequire } from 'node:module';
import { codeOf, StartError } from '../../platform/start-error';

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

const SQLITE_BUSY = 5;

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

function openBuiltIn({ DatabaseSync }: BuiltIn, file: string): Database {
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
    transaction:
      (work) =>
      (...args) => {
        database.exec('BEGIN');
        try {
          const value = work(...args);
          database.exec('COMMIT');
          return value;
        } catch (error) {
          database.exec('ROLLBACK');
          throw error;
        }
      },
    close: () => database.close(),
  };
}

/** An optional dependency, whose binary some systems lack and a clean Windows cannot load. */
function libsql(): new (file: string) => Database {
  try {
    return createRequire(import.meta.url)('libsql') as new (file: string) => Database;
  } catch {
    throw new StartError(
      `Node ${process.versions.node} has no SQLite, and the package libsql did not load. Use Node 22.13 or later.`,
    );
  }
}

/** Opens a file with Node's own SQLite where it has one, and otherwise with libsql. Neither waits for a lock. */
export function openDatabase(file: string): Database {
  const sqlite = builtIn();
  return sqlite ? openBuiltIn(sqlite, file) : new (libsql())(file);
}

/** Whether another connection holds the lock, as either driver says it. */
export const isLocked = (error: unknown): boolean =>
  codeOf(error) === 'SQLITE_BUSY' ||
  (error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY);
