import type { WordListEntry } from '@letreiro/core';
import { createStore, isRecord } from '../../platform/store';
import { filledEntries, parseEntries } from './entries';

export interface SavedList {
  name: string;
  entries: WordListEntry[];
}

/** The lists that this browser keeps, the latest first. */
export const savedLists = createStore('word-lists', (stored): SavedList[] =>
  (Array.isArray(stored) ? stored : [])
    .filter(isRecord)
    .flatMap(({ name, entries }) =>
      typeof name === 'string' ? { name, entries: parseEntries(entries) } : [],
    ),
);

export const haveSameWords = (a: readonly WordListEntry[], b: readonly WordListEntry[]): boolean =>
  JSON.stringify(filledEntries(a)) === JSON.stringify(filledEntries(b));

/** The name that the teacher gave a list, or else its first words. */
export const nameOf = ({ name, entries }: SavedList): string =>
  name.trim() ||
  filledEntries(entries)
    .slice(0, 3)
    .map(({ word }) => word)
    .join(', ');

export const forgetList = (name: string): void =>
  savedLists.set(savedLists.get().filter((list) => list.name !== name));

/** Keeps a list, in place of any of the same name. */
export function saveList(list: SavedList): void {
  const name = nameOf(list);
  forgetList(name);
  savedLists.set([{ name, entries: filledEntries(list.entries) }, ...savedLists.get()]);
}

/** Keeps a list that is about to leave the editor, unless it is kept already. Replaces none. */
export function shelveList(list: SavedList): void {
  const kept = [{ name: '', entries: [] }, ...savedLists.get()];
  if (kept.some(({ entries }) => haveSameWords(entries, list.entries))) return;
  const names = new Set(kept.map(({ name }) => name));
  let name = nameOf(list);
  for (let copy = 2; names.has(name); copy++) name = `${nameOf(list)} (${copy})`;
  saveList({ ...list, name });
}
