import { Thread } from '../../platform/thread';
import type { Reading, ReadRequest } from './read';

/** Each file that waits holds up to 2 MB. */
const WAITING_FILES = 32;

export type ReaderThread = Thread<ReadRequest, Reading>;

/** Reads uploads off the thread that serves rooms. */
export const readerThread = (): ReaderThread =>
  new Thread('readWords', { capacity: WAITING_FILES });
