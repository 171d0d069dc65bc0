import { readSharedList, shareList, withdrawSharedList } from '@letreiro/client';
import type { Outcome, SharedList } from '@letreiro/core';
import { createStore, isRecord } from '../../platform/store';
import { haveSameWords } from './saved-lists';

export interface ListLink {
  id: string;
  ownerToken: string;
  name: string;
  sharedAt: number;
}

/** The links that this person has made to lists, the latest first. */
export const listLinks = createStore('list-links', (stored): ListLink[] =>
  (Array.isArray(stored) ? stored : [])
    .filter(isRecord)
    .flatMap(({ id, ownerToken, name, sharedAt }) =>
      typeof id === 'string' && typeof ownerToken === 'string'
        ? { id, ownerToken, name: String(name), sharedAt: Number(sharedAt) || 0 }
        : [],
    ),
);

/** The link that a list already has, if it is unchanged and still opens, or else a new one. */
export async function linkTo(list: SharedList): Promise<Outcome<{ id: string }>> {
  const latest = listLinks.get().find(({ name }) => name === list.name);
  if (latest) {
    const read = await readSharedList(location.origin, latest.id);
    if (read.ok && haveSameWords(read.entries, list.entries)) return { ok: true, id: latest.id };
    if (!read.ok && read.error.code !== 'not-found') return read;
  }
  const shared = await shareList(location.origin, list);
  if (shared.ok) {
    const { id, ownerToken } = shared;
    listLinks.update((links) => [
      { id, ownerToken, name: list.name, sharedAt: Date.now() },
      ...links,
    ]);
  }
  return shared;
}

export async function withdrawLink({ id, ownerToken }: ListLink): Promise<Outcome> {
  const withdrawn = await withdrawSharedList(location.origin, id, ownerToken);
  if (withdrawn.ok) listLinks.update((links) => links.filter((link) => link.id !== id));
  return withdrawn;
}
