import { DESK_LIMITS, type DeskItem } from '@letreiro/core';
import { fromJson, isRecord } from '../../platform/store';
import { changedFields, fingerprintOf, isSame, type Fingerprint } from './fingerprint';
import { nameOf, placeOf, shelfOf, type Items, type Shelf } from './shelves';

/** The stores of one device, as JSON values by name. */
export interface Device {
  names: () => string[];
  read: (store: string) => unknown;
  write: (store: string, value: unknown) => void;
}

/**
 * Each item as it was when the device and the desk last agreed on it. What differs from this was
 * changed here, whenever and by whichever tab, so no store has to know of the desk.
 */
export type Agreed = Record<string, Agreement>;

export interface Agreement {
  was: Fingerprint;
  /** They agreed to differ: the desk has another value, and deleting either leaves the other. */
  apart?: true;
}

/** Every item on the device, by store. A missing or damaged store is left out. */
export const holdings = (device: Device): Map<string, Items> =>
  new Map(
    device.names().flatMap((store) => {
      const items = shelfOf(store)?.split(device.read(store));
      return items ? [[store, items]] : [];
    }),
  );

/** The part of `agreed` whose stores are still there. The rest has to be fetched again. */
export function stillAgreed(device: Device, agreed: Agreed): Agreed {
  const held = holdings(device);
  const isThere = (store: string) => held.has(store) || shelfOf(store)?.split(undefined);
  return Object.fromEntries(
    Object.entries(agreed).filter(([name]) => isThere(placeOf(name).store)),
  );
}

/** What the device has deleted, added and changed since. */
export function changesOf(device: Device, agreed: Agreed): DeskItem[] {
  const held = holdings(device);
  const deleted = Object.entries(agreed).flatMap(([name, { apart }]) => {
    const { store, id } = placeOf(name);
    return apart || held.get(store)?.has(id) ? [] : { name, value: null };
  });
  const changed = [...held].flatMap(([store, items]) =>
    [...items].flatMap(([id, value]) => {
      const name = nameOf(store, id);
      const was = agreed[name]?.was;
      const isAgreed = was && changedFields(value, was).length === 0;
      return isAgreed ? [] : { name, value: JSON.stringify(value) };
    }),
  );
  return [...deleted, ...changed];
}

export const fitsOnDesk = ({ name, value }: DeskItem): boolean =>
  name.length <= DESK_LIMITS.nameLength && (value?.length ?? 0) <= DESK_LIMITS.valueLength;

/** `agreed`, once the desk has these items. */
export function agreeOn(agreed: Agreed, items: DeskItem[]): Agreed {
  const all = new Map(Object.entries(agreed));
  for (const { name, value } of items) {
    if (value === null) all.delete(name);
    else all.set(name, { was: fingerprintOf(fromJson(value)) });
  }
  return Object.fromEntries(all);
}

/** Puts a list beside its namesake, as "Name (2)". */
function addCopy(items: Items, id: string, list: object, isTaken: (id: string) => boolean): void {
  let copy = 2;
  while (items.has(`${id} (${copy})`) || isTaken(`${id} (${copy})`)) copy++;
  items.set(`${id} (${copy})`, { ...list, name: `${id} (${copy})` });
}

/** Takes one of the desk's items into a store's. True if the device keeps its own in its place. */
function take(
  { clash, holdsOn, isPerDevice }: Shelf,
  items: Items,
  incoming: { id: string; theirs: unknown; before?: Agreement },
  isComing: (id: string) => boolean,
): boolean {
  const { id, theirs, before } = incoming;
  const mine = items.get(id);
  const changedHere = mine === undefined ? [] : changedFields(mine, before?.was);
  const isOwn = changedHere.length > 0 || before?.apart;

  // A change outlives a deletion that did not know of it, whichever device made which.
  if (theirs === undefined) {
    if (!isOwn && !isPerDevice) items.delete(id);
    return false;
  }
  if (mine === undefined) {
    items.set(id, theirs);
    return false;
  }
  if (isSame(mine, theirs)) return false;
  if (holdsOn?.(mine, theirs) || (changedHere.length > 0 && clash === 'each-its-own')) return true;

  items.set(id, theirs);
  if (!isOwn || !isRecord(mine) || !isRecord(theirs)) return false;
  if (clash === 'keep-both') addCopy(items, id, mine, isComing);
  if (clash === 'by-field') {
    items.set(id, { ...theirs, ...Object.fromEntries(changedHere.map((at) => [at, mine[at]])) });
  }
  return false;
}

/** Merges what other devices did into this one, and returns what is agreed after that. */
export function takeIn(device: Device, agreed: Agreed, incoming: DeskItem[]): Agreed {
  const held = holdings(device);
  const all = new Map(Object.entries(agreed));
  const coming = new Set(incoming.map(({ name }) => name));
  const touched = new Map<string, () => unknown>();
  for (const { name, value } of incoming) {
    const { store, id } = placeOf(name);
    const [shelf, theirs, before] = [shelfOf(store), fromJson(value), all.get(name)];
    // What a newer page or another program put on the desk is left there, untouched.
    if (!shelf || (value !== null && theirs === undefined)) continue;
    // It was changed and changed back, or sent again, so whatever was done here still stands.
    if (value !== null && before && changedFields(theirs, before.was).length === 0) continue;

    const items = held.get(store) ?? new Map<string, unknown>();
    held.set(store, items);
    touched.set(store, () => shelf.join(items));
    const isComing = (other: string) => coming.has(nameOf(store, other));
    const keptOwn = take(shelf, items, { id, theirs, before }, isComing);
    if (value === null) all.delete(name);
    else if (keptOwn) all.set(name, { was: fingerprintOf(items.get(id)), apart: true });
    else all.set(name, { was: fingerprintOf(theirs) });
  }
  for (const [store, joined] of touched) device.write(store, joined());
  return Object.fromEntries(all);
}
