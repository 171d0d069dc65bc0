import { KIND_RULES } from '../../kinds';
import { LIMITS } from '../../limits';
import { isTimeFor } from '../../permissions';
import type { CommandOf } from '../../schemas/commands';
import type { Attendance, Context } from '../context';
import { endMatch } from '../endings';
import { startMatch, startRound } from '../rounds';
import { readyParty } from '../settle';
import { isIdle, phaseOf, seated, seatOf, type Room } from '../state';
import { addTime } from './add-time';
import { accept, reject, type Decision } from './decision';

const hasPlayers = (room: Room): boolean => seated(room).some(({ profile }) => !profile.watching);

/** Starts a match or a rematch. */
export function start(room: Room, { round }: CommandOf<'start'>, context: Context): Decision {
  // These rooms are running from the moment they are made.
  if (KIND_RULES[room.settings.kind].pace === 'nobody') return accept([]);
  const current = room.match?.round.number ?? room.highestRound;
  if (!isTimeFor('start', phaseOf(room)) || (round ?? current) !== current)
    return reject('wrong-phase');
  if (room.size > LIMITS.roomEvents) return reject('room-exhausted');
  return hasPlayers(room) ? accept(startMatch(room, context)) : reject('no-players');
}

/** A seat is ready for the next round or, after the last, for a rematch; or takes that back. */
export function ready(room: Room, command: CommandOf<'ready'>, seat: string, context: Context) {
  const { match } = room;
  if (match?.round.number !== command.round || !isTimeFor('ready', match.phase)) {
    return reject('round-closed');
  }
  const wasReady = room.ready.has(seat);
  if (command.ready === false) return accept(wasReady ? [{ type: 'seat-unready', seat }] : []);
  if (isIdle(room) && room.size > LIMITS.roomEvents) return reject('room-exhausted');
  if (wasReady) return accept([]);
  const isAlone = isIdle(room) && readyParty(room, context.attendance, new Set([seat])) === 1;
  return accept(isAlone ? startMatch(room, context) : [{ type: 'seat-ready', seat }]);
}

/** Stops holding the round for players who are not connected. */
export function goOn(room: Room, round: number, { isConnected }: Attendance): Decision {
  const { match } = room;
  if (match?.round.number !== round || !isTimeFor('go-on', match.phase)) {
    return reject('round-closed');
  }
  const isHere = (seat: string) => isConnected(seat) || seatOf(room, seat).profile.bot;
  if (!match.round.anyFinished || [...match.round.playing].some(isHere))
    return reject('wrong-phase');
  return accept([{ type: 'end-called', of: 'round' }]);
}

type PaceCommand = CommandOf<'pause' | 'resume' | 'add-time' | 'end' | 'next' | 'finish'>;

/** The host's commands about the round at hand. */
export function pace(room: Room, command: PaceCommand, now: number): Decision {
  const { match } = room;
  if (match?.round.number !== command.round || isIdle(room)) return reject('round-closed');
  if (!isTimeFor(command.type, match.phase)) {
    return reject(command.type === 'next' ? 'wrong-phase' : 'round-closed');
  }
  const isPaused = match.round.pausedAt !== null;
  const isPlaying = match.phase === 'playing';
  switch (command.type) {
    case 'pause':
      return accept(isPaused ? [] : [{ type: 'paused' }]);
    case 'resume':
      return accept(isPaused ? [{ type: 'resumed' }] : []);
    case 'add-time':
      return addTime(room, match, command, now);
    case 'end':
      return accept([{ type: 'end-called', of: 'round' }]);
    case 'next':
      return hasPlayers(room)
        ? accept(startRound(room, command.round + 1, now))
        : reject('no-players');
    case 'finish':
      return accept(isPlaying ? [{ type: 'end-called', of: 'match' }] : endMatch(room, match));
  }
}
