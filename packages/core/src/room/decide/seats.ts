import type { CommandOf } from '../../schemas/commands';
import type { Context } from '../context';
import type { RoomEvent } from '../events';
import type { Room, Seat } from '../state';
import { comeBack } from './come-back';
import { accept, reject, type Decision } from './decision';
import { isFull } from './join';
import { rename } from './names';

/** `move-seat` comes with the hash of the token that the server has made for it. */
export type MoveSeat = CommandOf<'move-seat'> & { tokenHash: string };
type SeatCommand = CommandOf<'admit' | 'restore' | 'remove' | 'rename' | 'set-team'> | MoveSeat;

const sitDown = (room: Room, { profile }: Seat, now: number): RoomEvent[] => [
  { type: 'seat-status', seat: profile.id, status: 'seated' },
  ...comeBack(room, profile, now),
];

/** The host's commands about one seat. */
export function manageSeat(room: Room, command: SeatCommand, context: Context): Decision {
  const id = command.playerId;
  const seat = room.seats.get(id);
  if (!seat) return reject('unknown-player');
  switch (command.type) {
    case 'admit':
      return accept(seat.status === 'waiting' ? sitDown(room, seat, context.now) : []);
    case 'restore':
      if (seat.status !== 'removed') return accept([]);
      if (isFull(room, seat.profile.bot)) return reject('room-full');
      return accept(sitDown(room, seat, context.now));
    case 'remove':
      if (seat.status === 'removed') return accept([]);
      return accept([{ type: 'seat-status', seat: id, status: 'removed' }]);
    case 'rename':
      return rename(room, seat, command, context);
    case 'set-team':
      if (command.team >= room.settings.teams) {
        return reject({ code: 'bad-request', message: 'The room has no such team' });
      }
      return accept([{ type: 'seat-changed', seat: id, change: { team: command.team } }]);
    case 'move-seat':
      if (seat.tokenHash === null) return reject('unknown-player');
      return accept([{ type: 'seat-moved', seat: id, tokenHash: command.tokenHash }]);
  }
}

/** Labels a seat that has connected with the host's token too. */
export const claimAsHost = ({ profile }: Seat): RoomEvent[] =>
  profile.host ? [] : [{ type: 'seat-changed', seat: profile.id, change: { host: true } }];
