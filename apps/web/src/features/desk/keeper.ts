import { createDesk, deleteDesk, nextDeskKey, replaceDeskKey } from '@letreiro/client';
import { deskIdOf, refuse, type Outcome, type RefusalCode } from '@letreiro/core';
import { useEffect, useSyncExternalStore } from 'react';
import { onStorageChange } from '../../platform/store';
import { emptyThisTab, linkKept, thisBrowser, tieStore } from './browser';
import { contentsOf } from './contents';
import { changesOf, fitsOnDesk } from './merge';
import { placeOf, shelfOf } from './shelves';
import { synchronise, TIE } from './sync';

const SETTLE_MS = 500;
const POLL_MS = 30_000;

/** How the last exchange with the desk went. */
export type DeskStatus =
  'saving' | 'saved' | 'offline' | 'shut-out' | 'full' | 'too-large' | 'no-storage';

const STATUS_OF: Partial<Record<RefusalCode, DeskStatus>> = {
  forbidden: 'shut-out',
  'desk-full': 'full',
  'too-large': 'too-large',
};

let status: DeskStatus = 'saving';
const watchers = new Set<() => void>();
let lastTurn = Promise.resolve<DeskStatus>(status);

/** Runs one exchange at a time, and tells the page how it went. */
function inTurn(exchange: () => Promise<Outcome>): Promise<DeskStatus> {
  lastTurn = lastTurn.then(async () => {
    status = await exchange().then(
      (outcome) => (outcome.ok ? 'saved' : (STATUS_OF[outcome.error.code] ?? 'offline')),
      () => 'no-storage',
    );
    watchers.forEach((watcher) => watcher());
    return status;
  });
  return lastTurn;
}

async function exchangeAll(): Promise<Outcome> {
  const { key, nextKey } = tieStore.get() ?? {};
  if (key && nextKey) {
    const replaced = await replaceDeskKey(location.origin, key, nextKey);
    if (!replaced.ok) return replaced;
    tieStore.update((tie) =>
      tie?.nextKey === nextKey ? { ...tie, key: nextKey, nextKey: undefined } : tie,
    );
    linkKept.set(false);
  }
  return synchronise(location.origin, thisBrowser);
}

/** Brings this browser and its desk into step. */
export const syncNow = (): Promise<DeskStatus> => inTurn(exchangeAll);

/** Moves what this browser holds to a new desk: its first, or one in place of `oldKey`'s. */
export const startDesk = (oldKey?: string): Promise<DeskStatus> =>
  inTurn(async () => {
    if (tieStore.get()?.key !== oldKey) return exchangeAll();
    const created = await createDesk(location.origin);
    if (!created.ok) return created;
    // Another tab got there first.
    if (tieStore.get()?.key !== oldKey) void deleteDesk(location.origin, created.key);
    else {
      tieStore.set({ key: created.key, agreed: {} });
      linkKept.set(false);
    }
    return exchangeAll();
  });

/** The new key is stored before it is sent, so that a lost reply cannot shut its owner out. */
export const replaceKey = (): Promise<DeskStatus> =>
  inTurn(async () => {
    const tie = tieStore.get();
    if (!tie) return refuse('not-found');
    thisBrowser.write(TIE, { ...tie, nextKey: tie.nextKey ?? nextDeskKey(tie.key) });
    return exchangeAll();
  });

/** A draft changes at every key, so what belongs to a device waits for the next exchange. */
function hasNews(): boolean {
  const tie = tieStore.get();
  return changesOf(thisBrowser, tie?.agreed ?? {})
    .filter(fitsOnDesk)
    .some(({ name }) => !shelfOf(placeOf(name).store)?.isPerDevice);
}

/** Makes no request for someone who has no desk and needs none. */
function look(isDue: () => boolean): void {
  try {
    if (!tieStore.get()) {
      if (contentsOf(thisBrowser).needsDesk) void startDesk();
    } else if (isDue()) void syncNow();
  } catch {
    // The storage is blocked, so there is nothing to keep.
  }
}

function keep(): void {
  const deskId = () => deskIdOf(tieStore.get()?.key ?? '');
  let [known, settling] = [deskId(), 0];
  const poll = () => look(() => !document.hidden);
  setInterval(poll, POLL_MS);
  for (const event of ['online', 'visibilitychange', 'pageshow']) {
    window.addEventListener(event, poll);
  }
  // Another tab forgot the desk or opened another: this one must not go on showing what it held.
  const leaveIfForgotten = () => {
    if (!known || known === deskId()) return;
    emptyThisTab();
    location.replace('/');
  };
  for (const event of ['storage', 'pageshow', 'visibilitychange']) {
    window.addEventListener(event, leaveIfForgotten);
  }
  onStorageChange(() => {
    known = deskId();
    clearTimeout(settling);
    // With the storage full, an exchange's own writes would set off the next without end.
    const isDue = () => status !== 'no-storage' && hasNews();
    settling = window.setTimeout(() => look(isDue), SETTLE_MS);
  });
  look(() => true);
}

let isKeeping = false;

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Keeps the browser in step with its desk from now on, so a closed dialog cuts nothing short. */
export function useDesk(): DeskStatus {
  useEffect(() => {
    if (!isKeeping) keep();
    isKeeping = true;
  }, []);
  return useSyncExternalStore(
    watch,
    () => status,
    () => 'saving',
  );
}
