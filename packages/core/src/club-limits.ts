import { KEEP_DAYS_AFTER_USE } from './limits';

/** The sizes that a club accepts. Each is well above a real school's. */
export const CLUB_LIMITS = {
  /** Merged and erased members free their place. */
  members: 500,
  /** A full name, which only the owner's pages show. */
  nameLength: 120,
  /** Past this many matches, or this many words dealt in them, a club starts no new room. */
  matches: 5000,
  wordsDealt: 500_000,
  /** Rooms that have not expired yet. */
  rooms: 2000,
  /** Word lists; the oldest makes way. */
  lists: 200,
  seasons: 500,
  /** Past this many events a club takes only results and erasures. */
  events: 200_000,
  /** A file to restore. */
  fileBytes: 32 * 1024 * 1024,
  keepDays: KEEP_DAYS_AFTER_USE,
} as const;
