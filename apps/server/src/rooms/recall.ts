import { isWhole, type Room } from '@letreiro/core/room';
import { History } from '../journal/history';
import type { StoredEntry } from '../store/log';
import { ROOM_FOLDING } from './folding';

/** Hands `take` a log in slices. False if it was replaced or deleted on the way. */
export type ReadLog = (take: (entries: StoredEntry[]) => void) => Promise<boolean>;

const underWay = new WeakMap<Room, Promise<void>>();

async function refill({ matches }: Room, readLog: ReadLog): Promise<void> {
  const history = new History(ROOM_FOLDING);
  const isRead = await readLog((entries) => history.read(entries));
  if (!isRead || history.head.length === 0) return;
  for (const [index, match] of matches.entries()) {
    if (!isWhole(match)) matches[index] = history.state.matches[index] ?? match;
  }
}

/**
 * Brings back the matches that a room's checkpoint left in its log, once however many ask.
 * False if the log cannot be read just now.
 */
export async function recall(room: Room, readLog: ReadLog): Promise<boolean> {
  if (room.matches.every(isWhole)) return true;
  const refilling = underWay.get(room) ?? refill(room, readLog);
  underWay.set(room, refilling);
  await Promise.allSettled([refilling]);
  underWay.delete(room);
  return room.matches.every(isWhole);
}
