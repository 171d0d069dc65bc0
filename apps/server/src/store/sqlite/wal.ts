import type { Database } from './driver';

/** The write-ahead log starts again once it is longer than this. */
export const WAL_BYTES = 4 * 2 ** 20;

/** For every connection that writes. */
export const PRAGMAS = `
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA journal_size_limit = ${WAL_BYTES};
`;

/**
 * `PASSIVE` copies the write-ahead log into the database while writes go on. The others need them
 * held: `RESTART` goes back to the log's start, and `TRUNCATE` empties it.
 */
export type WalStep = 'PASSIVE' | 'RESTART' | 'TRUNCATE';

/** False when a reader, such as a backup, still needs the log. */
export function checkpointWal(database: Database, step: WalStep): boolean {
  const [{ busy, log, checkpointed }] = database
    .prepare(`PRAGMA wal_checkpoint(${step})`)
    .all([]) as [{ busy: number; log: number; checkpointed: number }];
  return busy === 0 && checkpointed === log;
}
