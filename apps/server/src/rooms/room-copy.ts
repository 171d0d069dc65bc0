// How a room gets to another thread without holding up this one.
import { deserialize, serialize } from 'node:v8';
import { shelved, type Match, type Room, type RoomEvent } from '@letreiro/core/room';
import { isSmall } from '../journal/checkpoint';
import { History, type OnEvent } from '../journal/history';
import { ROOM_FOLDING } from './folding';
import type { ReadLog } from './recall';

/** A room's log in slices, an entry to a line. */
export interface LogCopy {
  slices: Uint8Array<ArrayBuffer>[];
}

export type RoomCopy = LogCopy | { state: Uint8Array };

/** So many plays are never small, and counting them is quicker than finding that out. */
const TOO_MANY_PLAYS = 5000;

/** The room with one of its matches, unless that is too much to copy in one go. */
export function copyState(room: Room, match: Match | undefined): RoomCopy | undefined {
  // After a reload, `match` is of the room as it was.
  if (match && !room.matches.includes(match)) return undefined;
  const cards = [...(match?.cards.values() ?? [])];
  if (cards.reduce((sum, { plays }) => sum + plays.length, 0) > TOO_MANY_PLAYS) return undefined;
  const state = shelved(room, match);
  return isSmall(state) ? { state: serialize(state) } : undefined;
}

/** Undefined if the log is gone, or was replaced on the way. */
export async function copyLog(readLog: ReadLog): Promise<LogCopy | undefined> {
  const encoder = new TextEncoder();
  const slices: LogCopy['slices'] = [];
  const isRead = await readLog((entries) =>
    slices.push(encoder.encode(entries.map(({ body }) => body).join('\n'))),
  );
  return isRead && slices.length > 0 ? { slices } : undefined;
}

/** The other thread's side. Only a log has events to tell. */
export function roomFrom(copy: RoomCopy, onEvent?: OnEvent<Room, RoomEvent>): Room {
  if ('state' in copy) return deserialize(copy.state) as Room;
  const decoder = new TextDecoder();
  const history = new History(ROOM_FOLDING);
  for (const slice of copy.slices) {
    const bodies = decoder.decode(slice).split('\n');
    history.read(
      bodies.map((body) => ({ id: '', body })),
      onEvent,
    );
  }
  return history.state;
}
