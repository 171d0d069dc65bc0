import type { Reaction } from '@letreiro/core';
import type { DailyWords } from '@letreiro/core/room';
import type { IRateLimiterOptions, RateLimiterAbstract } from 'rate-limiter-flexible';

/** One step of a room's log. A store never looks inside `body`. */
export interface StoredEntry {
  /** Unique, so that two histories of one length can be told apart. It has no spaces. */
  id: string;
  /** One line of text. */
  body: string;
}

/** Where a reader believes that a log ends. */
export interface Head {
  length: number;
  /** The last entry's id; empty for an empty log. */
  id: string;
}

export const EMPTY: Head = { length: 0, id: '' };

/** The entries after a head, or `diverged` when the log does not pass through that head at all. */
export type Missed = StoredEntry[] | 'diverged';

/** What was missed, given the log from the head's own entry on. */
export const missedSince = (head: Head, entries: StoredEntry[]): Missed =>
  head.length === 0 || entries.shift()?.id === head.id ? entries : 'diverged';

/** Who is connected to a room through one server. */
export interface Roll {
  node: string;
  /** Seat ids, and `HOST` if the host is there. */
  connected: string[];
  spectators: number;
  /** `hello` asks for the others' rolls; after `goodbye` this server has left the room. */
  occasion?: 'hello' | 'goodbye';
}

/** What servers tell each other about a room, outside its log. Any notice may be lost. */
export type Notice = { roll: Roll } | { reaction: Reaction };

/** Hears of what other servers do in a room. Hints may be lost, late or repeated. */
export interface Follower {
  onAppend(after: Head, entries: StoredEntry[]): void;
  /** Hints may have been missed, or the room was deleted. */
  onGap(): void;
  onNotice(notice: Notice): void;
}

/** A call was refused at once, because the store is known to be out of reach. */
export class StoreOffline extends Error {}

/** What the servers of a shared store know together about client addresses. It all expires. */
export interface Tallies {
  /** A limiter that counts for all servers. Only its `penalty` is used. */
  limiter(
    options: IRateLimiterOptions & { keyPrefix: string; insuranceLimiter: RateLimiterAbstract },
  ): RateLimiterAbstract;
  remember(key: string, ms: number): Promise<unknown>;
  recalls(key: string): Promise<boolean>;
}

/** Where rooms are kept. A rejected promise means "outcome unknown". */
export interface RoomLog {
  /** Whether other servers write to it too, so that a room in memory can be out of date. */
  readonly isShared: boolean;
  readonly tallies?: Tallies;
  read(code: string, after: Head): Promise<Missed>;
  /**
   * Appends all the entries if the log ends at `head`, and keeps the room for `keepMs` from now.
   * Otherwise it appends none, and returns what the caller has missed.
   */
  append(
    code: string,
    head: Head,
    entries: StoredEntry[],
    keepMs: number,
  ): Promise<Missed | 'stored'>;
  delete(code: string): Promise<void>;
  /** Resolves, once hints are flowing, with the function that stops them. */
  follow(code: string, follower: Follower): Promise<() => void>;
  announce(code: string, notice: Notice): void;
  /** Every day drawn so far in a series of daily words. */
  dailyWords(series: string): Promise<DailyWords[]>;
  /** Stores a day's words unless that day has some already, and returns those that stand. */
  claimDay(series: string, words: DailyWords): Promise<DailyWords>;
  /** 32 random bytes, made once and shared by every server. */
  secret(): Promise<Buffer>;
  /** Resolves if the store answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
