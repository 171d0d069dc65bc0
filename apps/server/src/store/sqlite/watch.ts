import { closeSync, fdatasync, fstat, openSync, statSync, type BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { promisify } from 'node:util';

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev} ${ino}`;

/** Syncs the write-ahead log, and sees that the files are still where they were. All on libuv's threads. */
export class FileWatch {
  /** Whether anything has been committed since the last sync began. */
  isDirty = true;
  readonly #wal: string;
  readonly #handle: number;
  readonly #database: number;
  readonly #identity: string;

  constructor(private readonly file: string) {
    this.#wal = `${file}-wal`;
    this.#handle = openSync(this.#wal, 'r+');
    this.#database = openSync(file, 'r+');
    this.#identity = identityOf(statSync(file, { bigint: true }));
  }

  /** The size of the write-ahead log. Rejects if what is written would not be found at the next start. */
  async check(): Promise<number> {
    const [database, named, open] = await Promise.all([
      stat(this.file, { bigint: true }),
      stat(this.#wal, { bigint: true }),
      promisify(fstat)(this.#handle, { bigint: true }),
    ]);
    if (identityOf(database) !== this.#identity || identityOf(named) !== identityOf(open))
      throw new Error('The files were replaced');
    return Number(open.size);
  }

  async sync(): Promise<void> {
    if (!this.isDirty) return;
    this.isDirty = false;
    await promisify(fdatasync)(this.#handle).catch((error: unknown) => {
      this.isDirty = true;
      throw error;
    });
  }

  syncDatabase(): Promise<void> {
    return promisify(fdatasync)(this.#database);
  }

  /** Only once the database is closed: closing any handle on a file drops SQLite's locks on it. */
  close(): void {
    closeSync(this.#database);
    closeSync(this.#handle);
  }
}
