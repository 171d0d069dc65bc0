import { syncDesk } from '@letreiro/client';
import { deskIdOf, parseDeskKey } from '@letreiro/core';
import { asideOf, switchTo, thisBrowser, tieStore } from '../../features/desk/browser';
import { contentsOf, contentsOfDesk, isEmpty, type Contents } from '../../features/desk/contents';
import { syncNow } from '../../features/desk/keeper';

/** Why a link did not open. */
export type Obstacle = 'wrong-key' | 'old-key' | 'offline' | 'no-storage';

/** A desk whose link was opened where someone's things already are. */
export interface Crossroads {
  key: string;
  here: Contents;
  there: Contents;
  hasOtherDesk: boolean;
}

/** Ties the browser to a desk and goes home, with what was here joined to it or set aside. */
export async function enter(key: string, how: 'join' | 'set-aside'): Promise<Obstacle | null> {
  try {
    if (how === 'set-aside') switchTo(key);
    else {
      // The desk that is being left gets its last changes, and gives its own.
      if (tieStore.get()) await syncNow();
      tieStore.set({ key, agreed: {} });
    }
  } catch {
    return 'no-storage';
  }
  return goHome();
}

async function goHome(): Promise<Obstacle | null> {
  if ((await syncNow()) === 'no-storage') return 'no-storage';
  location.replace(new URLSearchParams(location.search).has('teacher') ? '/classroom' : '/');
  return null;
}

/** Opens a link's desk, unless that would mix two people's things. Null means that it has. */
export async function openLink(link: string): Promise<Obstacle | Crossroads | null> {
  const key = parseDeskKey(link);
  if (!key) return 'wrong-key';
  const desk = await syncDesk(location.origin, key);
  const tie = tieStore.get();
  const isOwn = tie !== null && deskIdOf(tie.key) === deskIdOf(key);
  if (!desk.ok) {
    if (desk.error.code !== 'forbidden') return 'offline';
    return isOwn && (await syncNow()) === 'saved' ? 'old-key' : 'wrong-key';
  }
  if (isOwn) {
    if (tie.key !== key) tieStore.set({ ...tie, key, nextKey: undefined });
    return goHome();
  }
  // Its owner is back, and nothing has to be decided again.
  if (asideOf(key)) return enter(key, 'set-aside');
  const here = contentsOf(thisBrowser);
  if (!tie && isEmpty(here)) return enter(key, 'join');
  return { key, here, there: contentsOfDesk(desk.items), hasOtherDesk: tie !== null };
}
