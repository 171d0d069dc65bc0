// The thread of `WalThread`, with a connection of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { openDatabase } from './driver';
import { SCHEMA_VERSION } from './schema';
import { checkpointWal, PRAGMAS, type WalStep } from './wal';

const database = openDatabase(String(workerData));
// Long enough for a read by the server itself to end.
database.exec(`PRAGMA busy_timeout = 20; ${PRAGMAS}`);

function take(step: WalStep): boolean {
  try {
    if (!checkpointWal(database, step)) return false;
    // The first write to a log that starts again syncs its header, so that write is made here.
    if (step !== 'PASSIVE') database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}`);
    return true;
  } catch {
    // The disk is full or gone, which the server learns from its own writes.
    return false;
  }
}

parentPort?.on('message', (step: WalStep) => parentPort?.postMessage(take(step)));
