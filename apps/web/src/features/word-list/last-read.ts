import type { ListReading, ParsedWordList, WordListEntry } from '@letreiro/core';
import { useSyncExternalStore } from 'react';
import { listDraft } from './draft';

/** The latest file or paste, kept while the page lasts so that it can be read another way. */
export interface LastRead {
  source: Blob;
  /** The choices that the teacher made. */
  chosen: Partial<ListReading>;
  list: ParsedWordList;
  /** The editor's entries without it and with it. */
  before: WordListEntry[];
  after: WordListEntry[];
  /** The draft's `serial`: it belongs to no other list. */
  serial: number;
}

let last: LastRead | null = null;
const listeners = new Set<() => void>();

export const lastRead = (): LastRead | null =>
  last?.serial === listDraft.get().serial ? last : null;

export function setLastRead(read: LastRead | null): void {
  last = read;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useLastRead = (): LastRead | null =>
  useSyncExternalStore(subscribe, lastRead, () => null);

/** Whether the teacher has yet to answer a doubt. */
export const isInDoubt = (read: LastRead | null): boolean => Boolean(read?.list.doubts.length);
