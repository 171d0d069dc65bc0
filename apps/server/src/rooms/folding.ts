import { evolve, FORMAT, newRoom, type Room, type RoomEvent } from '@letreiro/core/room';
import type { Folding } from '../journal/subject';

/** How a room's log is read. When `FORMAT` rises, its `upgrade` goes here. */
export const ROOM_FOLDING: Folding<Room, RoomEvent> = {
  format: FORMAT,
  create: newRoom,
  evolve,
  onEmptyEntry(room) {
    room.size++;
  },
};
