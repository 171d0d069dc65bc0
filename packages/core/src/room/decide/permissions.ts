import type { Command } from '../../schemas/commands';
import { hasOwnClocks } from '../../settings';
import type { Actor, Attendance } from '../context';
import type { Room } from '../state';

/** Whether an actor may send a command at all, whatever the phase. */
export function mayCommand(room: Room, command: Command, actor: Actor, attendance: Attendance) {
  const { kind, sharedBoard } = room.settings;
  const isPlayer = actor.seat !== null && room.seats.get(actor.seat)?.status === 'seated';
  const isTeacher = actor.host && kind === 'classroom';
  const setsPace = actor.host && !hasOwnClocks(kind);
  switch (command.type) {
    case 'guess':
      return sharedBoard ? actor.host : isPlayer;
    case 'give-up':
    case 'watch':
      return isPlayer;
    case 'react':
      return isPlayer && room.reactions;
    case 'ready':
      return isPlayer && (kind === 'friends' || kind === 'solo');
    case 'start':
      return actor.host || (isPlayer && kind === 'friends' && !attendance.isHostPresent());
    case 'lock':
    case 'rename':
    case 'remove':
    case 'restore':
    case 'allow-reactions':
      return actor.host;
    case 'configure':
    case 'pause':
    case 'resume':
    case 'end':
    case 'next':
    case 'finish':
      return setsPace;
    case 'add-time':
      return command.playerId === undefined ? setsPace : isTeacher;
    case 'add-bot':
    case 'set-team':
    case 'balance-teams':
      return setsPace && !sharedBoard;
    case 'admit':
    case 'accept-word':
    case 'move-seat':
      return isTeacher;
  }
}
