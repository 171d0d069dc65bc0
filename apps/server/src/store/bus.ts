import type { Head, StoredEntry } from './log';

/** Hears of what other servers do with one log. Hints may be lost, late or repeated. */
export interface Follower<Notice> {
  onAppend(after: Head, entries: StoredEntry[]): void;
  /** Hints may have been missed, or the log was deleted. */
  onGap(): void;
  onNotice(notice: Notice): void;
}

/** How servers hear of each other's appends to a subject's logs, and send notices beside them. */
export interface Bus<Notice> {
  /** Resolves, once hints are flowing, with the function that stops them. */
  follow(id: string, follower: Follower<Notice>): Promise<() => void>;
  announce(id: string, notice: Notice): void;
}
