import { isAllowed } from '../../permissions';
import type { Command } from '../../schemas/commands';
import type { Actor, Attendance } from '../context';
import type { Room } from '../state';

/** Whether an actor may send a command at all, whatever the phase. */
export const mayCommand = (room: Room, command: Command, actor: Actor, attendance: Attendance) =>
  isAllowed(
    {
      settings: room.settings,
      isHost: actor.host,
      isPlayer: actor.seat !== null && room.seats.get(actor.seat)?.status === 'seated',
      isHostAway: !attendance.isHostPresent(),
      reactions: room.reactions,
    },
    command.type === 'add-time' && command.playerId !== undefined ? 'add-seat-time' : command.type,
  );
