import type { Presence, Snapshot } from '../../protocol/messages';
import type { RoomView } from '../../views/view';
import type { Actor } from '../context';
import { seatOf, type Room } from '../state';
import { hostView, seatView } from './private';
import { playerViews, roomInfo } from './public';

/** What a spectator sees. It is the same for everyone, so build it once for many. */
export const publicView = (room: Room): RoomView => ({
  version: room.version,
  room: roomInfo(room),
  players: playerViews(room),
  me: null,
  host: null,
});

/** What one connection sees. */
export const viewFor = (room: Room, actor: Actor, shared = publicView(room)): RoomView => ({
  ...shared,
  me: actor.seat === null ? null : seatView(room, seatOf(room, actor.seat)),
  host: actor.host ? hostView(room) : null,
});

/** A view as it is sent. */
export function toSnapshot(view: RoomView, presence: Presence, serverTime: number): Snapshot {
  const play = view.me?.play;
  return {
    ...view,
    serverTime,
    presence,
    phase: view.room.phase,
    round: play?.round ?? view.room.round,
    length: (play ?? view.room).prompt.length,
    boards: view.room.settings.boards,
    rows: play?.rows ?? [],
  };
}
