import type { Bus } from './bus';
import type { Claims } from './claims';
import type { Log } from './log';

/** A store's bytes. Where nothing bounds it, `free` is infinite. */
export interface Space {
  used: number;
  free: number;
}

/** SQLite or Redis. A prefix is one word, such as `room`, and keeps a subject's ids to itself. */
export interface Store {
  log(prefix: string): Log;
  bus<Notice>(prefix: string): Bus<Notice>;
  readonly claims: Claims;
  space(): Promise<Space>;
  /** Resolves if the store answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
