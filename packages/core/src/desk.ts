import { KEEP_DAYS_AFTER_USE } from './limits';

/** What a desk holds, in characters where it is a size. docs/desk.md gives the reasons. */
export const DESK_LIMITS = {
  keepDays: KEEP_DAYS_AFTER_USE,
  items: 20_000,
  nameLength: 400,
  valueLength: 250_000,
  /** Names and values together: more than a browser stores. */
  size: 8_000_000,
  /** One request: room for the longest value, however it is encoded. */
  requestBytes: 2 ** 21,
} as const;

/** One thing on a desk. Its value is text that the server never reads; null means deleted. */
export interface DeskItem {
  name: string;
  value: string | null;
}

/** The body of `POST /api/v1/desk/sync`. */
export interface DeskSync {
  /** The version that this device last saw. */
  since?: string;
  /** Stored only if the desk is still at that version, so that nothing is overwritten unseen. */
  items?: DeskItem[];
}

/** Its reply. */
export interface DeskSynced {
  version: string;
  /** `stored`: the device's items were. `behind`: merge these first. `whole`: these are all there is. */
  result: 'stored' | 'behind' | 'whole';
  /** In the order in which they were last changed. */
  items: DeskItem[];
}

/** Crockford's base 32, which can be typed from paper. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const KEY_LENGTH = 28;
const KEY = new RegExp(`^[${ALPHABET}]{${KEY_LENGTH}}$`);

const inGroups = (letters: string): string => letters.replace(/(.{4})(?!$)/g, '$1-');

/** The first two groups of a key name its desk. The other 100 bits are the secret. */
export const deskIdOf = (key: string): string => key.slice(0, 9);

/** A key from a source of random bytes: to a new desk, or to the one with this `id`. */
export function drawDeskKey(randomBytes: (count: number) => Uint8Array, id = ''): string {
  const letters = Array.from(randomBytes(KEY_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]);
  return id + inGroups(letters.join('')).slice(id.length);
}

/** The key in a link, or as someone typed it from paper. Null if it is none. */
export function parseDeskKey(typed: string): string | null {
  const letters = typed
    .slice(typed.lastIndexOf('=') + 1)
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return KEY.test(letters) ? inGroups(letters) : null;
}

/** The private link to a desk, from the origin on. A fragment never reaches a server or its logs. */
export const deskPath = (key: string): string => `/desk#key=${key}`;

/** The same link for the packaged app, which leads on to the teacher's page instead of the home page. */
export const teacherDeskPath = (key: string): string => `/desk?teacher#key=${key}`;
