import { toKey } from '../../letters';
import { LIMITS } from '../../limits';
import { isTimeFor } from '../../permissions';
import type { Command } from '../../schemas/commands';
import type { SettingsInput } from '../../schemas/settings';
import type { Actor, Context } from '../context';
import { changesNothing, configured } from '../deltas';
import { resolveSetup } from '../setup';
import { hasOwnBoards } from '../shared-board';
import { phaseOf, required, seatOf, type Room } from '../state';
import { accept, reject, type Decision } from './decision';
import { giveUp, guess } from './guess';
import { addBot } from './join';
import { nextWord, setClosing } from './own-pace';
import { judgeNames, setName } from './names';
import { leave, rejoin, watch } from './own-seat';
import { goOn, pace, ready, start } from './pace';
import { mayCommand } from './permissions';
import { revealLetter } from './reveal-letter';
import { manageSeat, type MoveSeat } from './seats';
import { showSpelling } from './show-spelling';
import { dealTeams } from './teams';

/** A command with whatever the server had to make for it, since the rules make no tokens. */
export type PreparedCommand = Exclude<Command, { type: 'move-seat' }> | MoveSeat;

/** What a match needs in command to reach its end, however large the log has grown. */
const ESSENTIAL = new Set<PreparedCommand['type']>([
  'guess',
  'give-up',
  'next-word',
  'end',
  'next',
  'finish',
]);

/** A `resume` with nothing to resume is accepted too, and its receipts could fill a log for ever. */
const isEssential = ({ match }: Room, { type }: PreparedCommand): boolean =>
  ESSENTIAL.has(type) || (type === 'resume' && match !== null && match.round.pausedAt !== null);

function configure(room: Room, input: SettingsInput, context: Context): Decision {
  if (!isTimeFor('configure', phaseOf(room))) return reject('wrong-phase');
  const resolved = resolveSetup(input, context.lexicon, room);
  if (!resolved.ok) return reject(resolved.error);
  const { teams } = resolved.setup.settings;
  const redealt = teams === room.settings.teams ? [] : [dealTeams(room, teams, context)];
  return accept([configured(room, resolved.setup), ...redealt]);
}

function acceptWord(room: Room, word: string): Decision {
  const key = toKey(word, room.settings.language);
  return key ? accept([{ type: 'word-accepted', key }]) : reject({ code: 'bad-word', word });
}

/** What a command does to a settled room. It changes nothing itself. */
export function decide(
  room: Room,
  command: PreparedCommand,
  actor: Actor,
  context: Context,
): Decision {
  if (!mayCommand(room, command, actor, context.attendance)) return reject('forbidden');
  if (room.size > 2 * LIMITS.roomEvents && !isEssential(room, command)) {
    return reject('room-exhausted');
  }
  const { ack, events } = carryOut(room, command, actor, context);
  return { ack, events: events.every((event) => changesNothing(room, event)) ? [] : events };
}

function carryOut(room: Room, command: PreparedCommand, actor: Actor, context: Context): Decision {
  const ownSeat = () => seatOf(room, required(actor.seat, 'such seat'));
  switch (command.type) {
    case 'guess':
      return guess(room, command, actor, context);
    case 'give-up':
      return giveUp(room, command.round, actor, context.now);
    case 'next-word':
      return nextWord(room, ownSeat().profile.id, command.round, context.now);
    case 'set-closing':
      return setClosing(room, command.closesAt, context.now);
    case 'ready':
      return ready(room, command, ownSeat().profile.id, context);
    case 'go-on':
      return goOn(room, command.round, context.attendance);
    case 'watch':
      return watch(room, ownSeat(), command.watching);
    case 'set-name':
      return setName(room, ownSeat(), command.name, context);
    case 'approve-names':
    case 'decline-names':
      return judgeNames(room, command);
    case 'leave':
      return leave(room, ownSeat(), context.now);
    case 'rejoin':
      return rejoin(room, ownSeat(), context.now);
    case 'react':
    case 'cheer':
    case 'pick':
      return accept([]);
    case 'configure':
      return configure(room, command.settings, context);
    case 'start':
      return start(room, command, context);
    case 'pause':
    case 'resume':
    case 'add-time':
    case 'end':
    case 'next':
    case 'finish':
      return pace(room, command, context.now);
    case 'reveal-letter':
      return revealLetter(room, command);
    case 'accept-word':
      return acceptWord(room, command.word);
    case 'show-spelling':
      return showSpelling(room, command, context.lexicon);
    case 'allow-reactions':
      return accept([{ type: 'reactions-allowed', allowed: command.allowed }]);
    case 'allow-crowd':
      return accept([{ type: 'crowd-allowed', allowed: command.allowed }]);
    case 'lock':
      return accept([{ type: 'locked', locked: command.locked }]);
    case 'balance-teams':
      if (!isTimeFor(command.type, phaseOf(room))) return reject('wrong-phase');
      return accept([dealTeams(room, room.settings.teams, context)]);
    case 'add-bot':
      return addBot(room, command.level, context);
    default:
      return manageSeat(room, command, context);
  }
}

/** Guesses from different seats do not depend on each other, so they can be stored as one batch. */
export const isIndependent = (room: Room, command: PreparedCommand): boolean =>
  command.type === 'guess' && hasOwnBoards(room.settings);
