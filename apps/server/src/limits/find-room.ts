import { parseRoomCode, refuse, type Outcome } from '@letreiro/core';
import type { Room } from '@letreiro/core/room';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import type { Visitor } from './address-limits';

/**
 * Opens a room by its code, and counts a wrong code against the address. Past that limit, a code
 * that is new to the address gets one answer whether or not its room exists. Its tokens and the
 * rooms that it knows still work, so one pupil cannot lock the class out.
 */
export async function findRoom(
  rooms: Rooms,
  visitor: Visitor,
  typed: string,
  holdsToken: (room: Room) => boolean,
): Promise<Outcome<{ live: LiveRoom }>> {
  // Judged after the look-up, or codes sent all at once would all pass before any was counted.
  const opened = await rooms.open(typed);
  const isWrong = !opened.ok && opened.error.code === 'room-not-found';
  const code = parseRoomCode(typed);
  const mayKnow =
    (opened.ok && holdsToken(opened.live.room)) ||
    (await visitor.spend('wrongCodes', isWrong ? 1 : 0)) ||
    (code !== null && (await visitor.knows(code)));
  if (!mayKnow) return refuse('rate-limited');
  if (opened.ok) await visitor.learn(opened.live.code);
  return opened;
}
