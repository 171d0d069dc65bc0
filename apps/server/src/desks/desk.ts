import { DESK_LIMITS, type DeskItem } from '@letreiro/core';
import type { Subject } from '../journal/subject';
import { KEPT_AFTER_USE_MS } from '../journal/use';

export type DeskEvent =
  | { type: 'created'; format: number; keyHash: string }
  | { type: 'changed'; version: string; items: DeskItem[] }
  | { type: 'key-added' | 'key-replaced'; keyHash: string }
  | { type: 'used' };

/** One person's things, by name. */
export interface Desk {
  /** The key that it was made with, or that replaced it, comes first. */
  keyHashes: Set<string>;
  /** The last changed comes last. A deleted one stays, for devices that have yet to hear of it. */
  items: Map<string, { value: string | null; change: number }>;
  /** Random, so that a desk restored from a backup never takes a later version for one of its own. */
  version: string;
  /** How many changes each version came after. */
  versions: Map<string, number>;
  /** What the items that are not deleted add up to. */
  held: { items: number; size: number };
  /** The size of every item in the log, and of those that a later change replaced. */
  written: number;
  replaced: number;
  usedAt: number;
}

export const DESK_FORMAT = 1;
const FIRST_VERSION = '0';

export const sizeOf = ({ name, value }: DeskItem): number => name.length + (value?.length ?? 0);

/** What a desk would hold after these changes. */
export function heldAfter(desk: Desk, changes: DeskItem[]): Desk['held'] {
  const held = { ...desk.held };
  const count = (item: DeskItem, sign: number) => {
    if (item.value === null) return;
    held.items += sign;
    held.size += sign * sizeOf(item);
  };
  for (const { name, value } of changes) {
    count({ name, value: desk.items.get(name)?.value ?? null }, -1);
    count({ name, value }, 1);
  }
  return held;
}

function applyChange(desk: Desk, version: string, items: DeskItem[]): void {
  const change = desk.versions.size;
  desk.held = heldAfter(desk, items);
  desk.versions.set(version, change);
  desk.version = version;
  for (const item of items) {
    const before = desk.items.get(item.name);
    if (before) desk.replaced += sizeOf({ name: item.name, value: before.value });
    desk.items.delete(item.name);
    desk.items.set(item.name, { value: item.value, change });
    desk.written += sizeOf(item);
  }
}

export const DESK: Subject<Desk, DeskEvent> = {
  prefix: 'desk',
  format: DESK_FORMAT,
  create: ({ keyHash }) => ({
    keyHashes: new Set([keyHash]),
    items: new Map(),
    version: FIRST_VERSION,
    versions: new Map([[FIRST_VERSION, 0]]),
    held: { items: 0, size: 0 },
    written: 0,
    replaced: 0,
    usedAt: 0,
  }),
  evolve(desk, event, at) {
    desk.usedAt = at;
    if (event.type === 'changed') applyChange(desk, event.version, event.items);
    if (event.type === 'key-added') desk.keyHashes.add(event.keyHash);
    if (event.type === 'key-replaced') desk.keyHashes = new Set([event.keyHash]);
  },
  keepMs: () => KEPT_AFTER_USE_MS,
  // A wrong key is not told whether its desk exists.
  refusals: { missing: 'forbidden', damaged: 'unavailable', tooNew: 'unavailable' },
};

export const isWithinLimits = ({ items, size }: Desk['held']): boolean =>
  items <= DESK_LIMITS.items && size <= DESK_LIMITS.size;
