/** One step of a log. A store never looks inside `body`. */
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

/** How many entries are read or erased at a time: few enough that no other room notices. */
export const PAGE = 250;

/** The entries after a head, or `diverged` when the log does not pass through that head at all. */
export type Missed = StoredEntry[] | 'diverged';

/** What was missed, given the log from the head's own entry on. */
export const missedSince = (head: Head, entries: StoredEntry[]): Missed =>
  head.length === 0 || entries.shift()?.id === head.id ? entries : 'diverged';

/** A call was refused at once, because the store is known to be out of reach. */
export class StoreOffline extends Error {}

/** The append-only logs of one subject, by id. A rejected promise means "outcome unknown". */
export interface Log {
  /** Whether other servers write to it too, so that a state in memory can be out of date. */
  readonly isShared: boolean;
  /** Whether it is known, without trying, that nothing can be stored under an id. */
  readonly isLost?: (id: string) => boolean;
  /** The first `most` entries after a head; by default, all. */
  read(id: string, after: Head, most?: number): Promise<Missed>;
  /**
   * Appends all the entries if the log ends at `head`, and keeps the whole log for `keepMs` from
   * now. Otherwise it appends none, and returns the first page of what the caller has missed.
   */
  append(
    id: string,
    head: Head,
    entries: StoredEntry[],
    keepMs: number,
  ): Promise<Missed | 'stored'>;
  /** The last entry alone, if there is a log. */
  last(id: string): Promise<StoredEntry | undefined>;
  /** The entry at a place, from 0. */
  at(id: string, place: number): Promise<StoredEntry | undefined>;
  /** Puts `entries` in the place of the whole log, if it still ends at `head`, which is not `EMPTY`. */
  replace(id: string, head: Head, entries: StoredEntry[], keepMs: number): Promise<boolean>;
  delete(id: string): Promise<void>;
  /** Bytes that are kept beside a log, until it expires, is replaced or is deleted. */
  checkpoint(id: string): Promise<Buffer | undefined>;
  /** Does nothing unless the log passes through `head`, so that a late one brings back no erased name. */
  saveCheckpoint(id: string, head: Head, checkpoint: Buffer): Promise<void>;
}
