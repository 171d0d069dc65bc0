import { toKey } from '../../letters';
import { LIMITS } from '../../limits';
import type { Command } from '../../schemas/commands';
import type { SettingsInput } from '../../schemas/settings';
import type { Actor, Context } from '../context';
import { resolveSetup } from '../setup';
import { isIdle, required, type Room } from '../state';
import { accept, reject, type Decision } from './decision';
import { giveUp, guess } from './guess';
import { addBot } from './join';
import { pace, ready, start } from './pace';
import { mayCommand } from './permissions';
import { manageSeat, watch, type MoveSeat } from './seats';
import { dealTeams } from './teams';

/** A command as the rules get it from the server. */
export type Order = Exclude<Command, { type: 'move-seat' }> | MoveSeat;

/** What a match needs in order to reach its end, however large the log has grown. */
const ESSENTIAL = new Set<Order['type']>(['guess', 'give-up', 'end', 'next', 'finish']);

/** A `resume` with nothing to resume is accepted too, and its receipts could fill a log for ever. */
const isEssential = ({ match }: Room, { type }: Order): boolean =>
  ESSENTIAL.has(type) || (type === 'resume' && match !== null && match.round.pausedAt !== null);

function configure(room: Room, input: SettingsInput, context: Context): Decision {
  if (!isIdle(room)) return reject('wrong-phase');
  const resolved = resolveSetup(input, context.lexicon, room);
  if (!resolved.ok) return reject(resolved.error);
  const { teams } = resolved.setup.settings;
  const redealt = teams === room.settings.teams ? [] : [dealTeams(room, teams, context)];
  return accept([{ type: 'configured', ...resolved.setup }, ...redealt]);
}

function acceptWord(room: Room, word: string): Decision {
  const key = toKey(word, room.settings.language);
  return key ? accept([{ type: 'word-accepted', key }]) : reject({ code: 'bad-word', word });
}

/** What a command does to a settled room. It changes nothing itself. */
export function decide(room: Room, order: Order, actor: Actor, context: Context): Decision {
  if (!mayCommand(room, order, actor, context.attendance)) return reject('forbidden');
  if (room.size > 2 * LIMITS.roomEvents && !isEssential(room, order)) {
    return reject('room-exhausted');
  }
  switch (order.type) {
    case 'guess':
      return guess(room, order, actor, context);
    case 'give-up':
      return giveUp(room, order.round, actor, context.now);
    case 'ready':
      return ready(room, order.round, required(actor.seat, 'such seat'));
    case 'watch':
      return watch(room, required(actor.seat, 'such seat'), order.watching);
    case 'react':
      return accept([]);
    case 'configure':
      return configure(room, order.settings, context);
    case 'start':
      return start(room, order, context);
    case 'pause':
    case 'resume':
    case 'add-time':
    case 'end':
    case 'next':
    case 'finish':
      return pace(room, order, context.now);
    case 'accept-word':
      return acceptWord(room, order.word);
    case 'allow-reactions':
      return accept([{ type: 'reactions-allowed', allowed: order.allowed }]);
    case 'lock':
      return accept([{ type: 'locked', locked: order.locked }]);
    case 'balance-teams':
      if (!isIdle(room)) return reject('wrong-phase');
      return accept([dealTeams(room, room.settings.teams, context)]);
    case 'add-bot':
      return addBot(room, order.level, context);
    default:
      return manageSeat(room, order, context);
  }
}

/** Guesses from different seats do not depend on each other, so they can be stored as one batch. */
export const isIndependent = (room: Room, order: Order): boolean =>
  order.type === 'guess' && !room.settings.sharedBoard;
