import { UPLOAD_THREAD } from '../../files/upload-route';
import { Thread } from '../../platform/thread';
import type { Reading, ReadRequest } from './read';

export type ReaderThread = Thread<ReadRequest, Reading>;

/** Reads uploads off the thread that serves rooms. */
export const readerThread = (): ReaderThread => new Thread('readWords', UPLOAD_THREAD);
