import {
  deskIdOf,
  drawDeskKey,
  type DeskSync,
  type DeskSynced,
  type Outcome,
  type SharedList,
} from '@letreiro/core';
import { request } from './http';

/** Makes an empty desk. Its key is all that opens it. */
export const createDesk = (url: string) =>
  request<{ key: string }>(url, 'desks', { method: 'POST' });

/** Stores a device's changes, or returns what it has to merge first. With no `sync`, reads the desk. */
export const syncDesk = (url: string, key: string, sync: DeskSync = {}) =>
  request<DeskSynced>(url, 'desk/sync', { token: key, body: sync });

/** A key that can take the place of this one. Keep it before `replaceDeskKey`, whose reply may be lost. */
export const nextDeskKey = (key: string): string =>
  drawDeskKey((count) => crypto.getRandomValues(new Uint8Array(count)), deskIdOf(key));

/** Makes `next` the desk's only key. Calling it again with the same keys is safe. */
export async function replaceDeskKey(url: string, key: string, next: string): Promise<Outcome> {
  const replaced = await request(url, 'desk/key', { token: key, body: { key: next } });
  if (replaced.ok || replaced.error.code !== 'forbidden') return replaced;
  // An earlier try may have shut the old key out already.
  const opened = await syncDesk(url, next);
  return opened.ok ? { ok: true } : opened;
}

/** Deletes a desk from the server. The classes and rooms whose keys it held stay. */
export const deleteDesk = (url: string, key: string) =>
  request(url, 'desk', { method: 'DELETE', token: key });

/** Stores a copy of a word list, which whoever has its `id` can read. */
export const shareList = (url: string, list: SharedList) =>
  request<{ id: string; ownerToken: string }>(url, 'shared-lists', { body: list });

/** A list that someone shared. */
export const readSharedList = (url: string, id: string) =>
  request<SharedList>(url, `shared-lists/${encodeURIComponent(id)}`);

/** Makes a shared list's link stop working. Calling it again is safe. */
export const withdrawSharedList = (url: string, id: string, ownerToken: string) =>
  request(url, `shared-lists/${encodeURIComponent(id)}`, { method: 'DELETE', token: ownerToken });
