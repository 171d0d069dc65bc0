import { deskIdOf } from '@letreiro/core';
import { STORAGE_PREFIX } from '../../platform/storage-prefix';
import { createStore, fromJson, isAllSaved, isRecord } from '../../platform/store';
import type { Device } from './merge';
import { parseTie, TIE } from './sync';

export const tieStore = createStore(TIE, parseTie);

/** Whether this person has said that the desk's link is in a safe place. */
export const linkKept = createStore('desk-link-kept', (stored) => stored === true);

const namesIn = (storage: Storage): string[] =>
  Object.keys(storage)
    .filter((key) => key.startsWith(STORAGE_PREFIX))
    .map((key) => key.slice(STORAGE_PREFIX.length));

const asStored = (name: string) => createStore<unknown>(name, (stored) => stored);

/** This browser's stores. Where storage is blocked or full, it throws. */
export const thisBrowser: Device = {
  names: () => namesIn(localStorage),
  read: (name) => asStored(name).get(),
  write(name, value) {
    // An item that was agreed on, and is gone after a reload, would be deleted from the desk.
    if (name === TIE && !isAllSaved()) throw new Error('The storage is full');
    asStored(name).set(value);
  },
};

/** All that one person had in this browser, as it was stored. */
type Belongings = Record<string, unknown>;

const ASIDE = 'set-aside';

/** What was here before someone opened another desk, the latest last. */
export const setAside = createStore(ASIDE, (stored): Belongings[] =>
  Array.isArray(stored) ? stored.filter(isRecord) : [],
);

const belongings = (): Belongings =>
  Object.fromEntries(
    namesIn(localStorage)
      .filter((name) => name !== ASIDE)
      .map((name) => [name, fromJson(localStorage.getItem(STORAGE_PREFIX + name))]),
  );

function empty(storage: Storage): void {
  // The tie goes first, or another tab would take what follows for deletions.
  for (const name of [TIE, ...namesIn(storage)]) storage.removeItem(STORAGE_PREFIX + name);
}

export const emptyThisTab = (): void => empty(sessionStorage);

function fill({ [TIE]: tie, ...stores }: Belongings, aside: Belongings[]): void {
  empty(localStorage);
  const all = { ...(aside.length > 0 && { [ASIDE]: aside }), ...stores, [TIE]: tie };
  for (const [name, value] of Object.entries(all)) {
    if (value !== undefined) localStorage.setItem(STORAGE_PREFIX + name, JSON.stringify(value));
  }
}

/** Hands the browser to someone else. If the storage has no room, it throws and nothing changes. */
function handOver(next: Belongings, aside: Belongings[]): void {
  const before = [belongings(), setAside.get()] as const;
  try {
    fill(next, aside);
  } catch (error) {
    fill(...before);
    throw error;
  }
  emptyThisTab();
}

/** What this desk's owner had here, if it was set aside. */
export const asideOf = (key: string): Belongings | undefined =>
  setAside.get().find((things) => deskIdOf(parseTie(things[TIE])?.key ?? '') === deskIdOf(key));

/** Puts away all that is here, and ties the browser to another desk. */
export function switchTo(key: string): void {
  const own = asideOf(key);
  const others = setAside.get().filter((things) => things !== own);
  handOver({ ...own, [TIE]: { agreed: {}, ...parseTie(own?.[TIE]), key } }, [
    ...others,
    belongings(),
  ]);
}

/** Leaves nothing of this person here, and brings back what was set aside for them. */
export function forgetThisBrowser(): void {
  const aside = setAside.get();
  handOver(aside.at(-1) ?? {}, aside.slice(0, -1));
}
