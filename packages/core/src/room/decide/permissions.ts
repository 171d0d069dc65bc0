import { isAllowed, type Action } from '../../permissions';
import type { Command } from '../../schemas/commands';
import { deputyOf } from '../absence';
import type { Actor, Attendance } from '../context';
import type { Room } from '../state';

function actionOf(room: Room, command: Command): Action {
  if (command.type === 'add-time' && command.playerId !== undefined) return 'add-seat-time';
  if (command.type === 'reveal-letter' && command.playerId !== undefined)
    return 'reveal-seat-letter';
  if (command.type === 'configure' && command.settings.words) return 'supply-words';
  if (command.type === 'remove' && room.seats.get(command.playerId)?.profile.host)
    return 'remove-host';
  return command.type;
}

/** Whether an actor may send a command at all, whatever the phase. */
export function mayCommand(room: Room, command: Command, actor: Actor, attendance: Attendance) {
  const seat = actor.seat === null ? undefined : room.seats.get(actor.seat);
  const action = actionOf(room, command);
  const asker = {
    settings: room.settings,
    isHost: actor.host,
    isDeputy: false,
    isSeated: seat?.status === 'seated',
    hasLeft: seat?.profile.left === true,
    isHostAway: !attendance.isHostPresent(),
    isSpectator: actor.seat === null && !actor.host,
    reactions: room.reactions,
    crowd: room.crowd,
  };
  // Finding the deputy goes through every seat, which a guess should not pay for.
  if (isAllowed(asker, action)) return true;
  return (
    actor.seat === deputyOf(room, attendance) && isAllowed({ ...asker, isDeputy: true }, action)
  );
}
