import { isRecord } from '../../platform/store';

/** A store's items by id, the oldest first. */
export type Items = Map<string, unknown>;

/** How one of the browser's stores is taken apart into a desk's items, and put together again. */
export interface Shelf {
  /** The names of the stores. */
  stores: RegExp;
  /** Null for a list that is missing or damaged, which must never be taken for an emptied one. */
  split: (stored: unknown) => Items | null;
  join: (items: Items) => unknown;
  /** What becomes of an item that two devices changed, each unaware of the other. */
  clash: 'by-field' | 'keep-both' | 'first-stands' | 'each-its-own';
  /** Whether this device keeps what it has, even unchanged, in place of what another sent. */
  holdsOn?: (mine: unknown, theirs: unknown) => boolean;
  /** It belongs to a device: the desk only hands it to one that has none. */
  isPerDevice?: true;
}

const fieldOf = (value: unknown, name: string): unknown => (isRecord(value) ? value[name] : null);

/** A list, the latest first, of records that one field tells apart. */
const listBy = (id: string, time?: string): Pick<Shelf, 'split' | 'join'> => ({
  split: (stored) =>
    Array.isArray(stored)
      ? new Map(
          stored
            .filter(isRecord)
            .reverse()
            .map((record) => [String(record[id]), record]),
        )
      : null,
  join(items) {
    const timeOf = (record: unknown) => (time ? Number(fieldOf(record, time)) : 0);
    return [...items.values()].reverse().sort((a, b) => timeOf(b) - timeOf(a));
  },
});

const ONE_VALUE: Pick<Shelf, 'split' | 'join'> = {
  split: (stored) => new Map(stored === undefined ? [] : [['', stored]]),
  join: (items) => items.get(''),
};

/** What a desk keeps. Unanswered guesses, and what belongs to one tab, stay where they are. */
const SHELVES: Shelf[] = [
  { stores: /^clubs$/, ...listBy('id', 'usedAt'), clash: 'by-field' },
  { stores: /^hosted-rooms$/, ...listBy('code', 'createdAt'), clash: 'by-field' },
  { stores: /^list-links$/, ...listBy('id', 'sharedAt'), clash: 'by-field' },
  { stores: /^word-lists$/, ...listBy('name'), clash: 'keep-both' },
  {
    stores: /^seats$/,
    ...listBy('code'),
    clash: 'by-field',
    // A laptop and a phone may each have a seat in one room, and a lost seat cannot be had again.
    holdsOn: (mine, theirs) =>
      Boolean(fieldOf(mine, 'token')) && fieldOf(mine, 'token') !== fieldOf(theirs, 'token'),
  },
  {
    stores: /^daily-results:/,
    split: (stored) => (isRecord(stored) ? new Map(Object.entries(stored)) : null),
    join: (items) => Object.fromEntries(items),
    clash: 'first-stands',
  },
  { stores: /^solo-seat:/, ...ONE_VALUE, clash: 'each-its-own' },
  {
    stores:
      /^(word-list-draft|class-plan|practice-settings|player-name|theme|language|sound|streamer|desk-link-kept)$/,
    ...ONE_VALUE,
    clash: 'each-its-own',
    holdsOn: () => true,
    isPerDevice: true,
  },
];

export const shelfOf = (store: string): Shelf | undefined =>
  SHELVES.find(({ stores }) => stores.test(store));

/** An item's name on the desk is its store's, a space, and its id. */
export const nameOf = (store: string, id: string): string => `${store} ${id}`;

export function placeOf(name: string): { store: string; id: string } {
  const [store = ''] = name.split(' ', 1);
  return { store, id: name.slice(store.length + 1) };
}
