import type { DeskItem } from '@letreiro/core';
import { isRecord } from '../../platform/store';
import { holdings, takeIn, type Device } from './merge';

/** A device that keeps its stores in memory. */
export function inMemory(stores = new Map<string, unknown>()): Device {
  return {
    names: () => [...stores.keys()],
    read: (name) => stores.get(name),
    write: (name, value) => void stores.set(name, value),
  };
}

/** What a person would miss, of all that a device holds. */
export function contentsOf(device: Device) {
  const held = [...holdings(device)];
  const itemsOf = (prefix: string) =>
    held.flatMap(([store, items]) => (store.startsWith(prefix) ? [...items.values()] : []));
  const recordsOf = (prefix: string) => itemsOf(prefix).filter(isRecord).reverse();
  const [clubs, lists] = [recordsOf('clubs'), recordsOf('word-lists')];
  const rooms = [...recordsOf('hosted-rooms'), ...recordsOf('seats')];
  return {
    clubs: clubs.map(({ name }) => String(name)),
    lists: lists.map(({ name }) => String(name)),
    rooms: new Set(rooms.map(({ code }) => code)).size,
    days: itemsOf('daily-results:').length,
    hasDraft: recordsOf('word-list-draft').some(({ entries, typed, passage }) =>
      Boolean((Array.isArray(entries) && entries.length > 0) || typed || passage),
    ),
    /** A teacher's work gets a desk unasked. A pupil's code, or a quick room, does not. */
    needsDesk: lists.length > 0 || clubs.some((club) => club.kind === 'class' && club.ownerToken),
  };
}

export type Contents = ReturnType<typeof contentsOf>;

export function contentsOfDesk(items: DeskItem[]): Contents {
  const device = inMemory();
  takeIn(device, {}, items);
  return contentsOf(device);
}

export const isEmpty = ({ clubs, lists, rooms, days, hasDraft }: Contents): boolean =>
  clubs.length + lists.length + rooms + days === 0 && !hasDraft;
