import { evolve, FORMAT, newRoom, shelved, upgrade } from '@letreiro/core/room';
import type { Room, RoomEvent } from '@letreiro/core/room';
import type { Folding } from '../journal/subject';

/** How a room's log is read. */
export const ROOM_FOLDING: Folding<Room, RoomEvent> = {
  format: FORMAT,
  create: newRoom,
  evolve,
  toKeep: shelved,
  upgrade: (event, _format, room) => [upgrade(event, room)],
  onEmptyEntry(room) {
    room.size++;
  },
};
