import { KIND_RULES } from '../../kinds';
import { LIMITS } from '../../limits';
import { MODES } from '../../modes';
import type { SeatRequest } from '../../schemas/commands';
import { isOwnPaceMatch, type BotLevel } from '../../settings';
import type { Profile, SeatStatus } from '../../views/view';
import { elapsedMs, hasTimeLeft } from '../clock';
import type { Context } from '../context';
import { putOutAfter } from '../endings';
import type { HeldNames, RoomEvent } from '../events';
import { groupLatecomer } from '../groups';
import { dealNext } from '../rounds';
import { hasOwnBoards } from '../shared-board';
import { holdsPlace, isIdle, seatId, type Room } from '../state';
import { accept, reject, type Decision } from './decision';
import { screenNames, uniqueName } from './names';
import { smallestTeam } from './teams';

/** Deals a seat that has just sat down into the round, with the time that is left. */
export function dealIn({ match }: Room, { id, watching }: Profile, now: number): RoomEvent[] {
  if (match?.phase !== 'playing' || watching) return [];
  if (!hasTimeLeft(match, now) || isOwnPaceMatch(match.setup.settings)) return [];
  const play = match.cards.get(id)?.play;
  // Leaving costs the word at hand, and not the rest of a sprint.
  if (play) return play.result ? dealNext(match, id, now) : [];
  const ms = match.round.sittingOut.get(id) ?? elapsedMs(match, now);
  return [{ type: 'dealt', seat: id, round: match.round.number, ms }];
}

/** Whether a seat taken now has missed too much of the match to compete in it. */
export const isTooLate = (room: Room): boolean =>
  !isIdle(room) && MODES[room.settings.mode].needsEveryRound && Boolean(room.match?.roundsEnded);

/** Finds a new seat its place in the match that is on, if one is. */
function placeLatecomer(room: Room, { id, team }: Profile): RoomEvent[] {
  const { match } = room;
  if (!match || isIdle(room)) return [];
  return [
    ...groupLatecomer(room, match, id, team),
    ...putOutAfter(match.firstRound - 1, isTooLate(room) ? [id] : []),
  ];
}

/** Whether one more seat, a person's or a bot's, would be too many. Removed seats free their place. */
export function isFull({ seats, bots, settings }: Room, bot?: BotLevel): boolean {
  if (bot && bots.filter(({ status }) => status === 'seated').length >= LIMITS.bots) return true;
  if (seats.size < settings.maxPlayers) return false;
  const taken = [...seats.values()].filter(holdsPlace);
  return taken.length >= settings.maxPlayers || seats.size >= 2 * LIMITS.seats;
}

interface Newcomer {
  profile: Omit<Profile, 'id'>;
  status: SeatStatus;
  tokenHash?: string;
  held?: HeldNames;
}

function seatNewcomer(room: Room, newcomer: Newcomer, now: number): Decision {
  const id = seatId(room.seats.size);
  const name = uniqueName(room, newcomer.profile.name);
  const team = newcomer.profile.team ?? smallestTeam(room);
  const profile = { id, ...newcomer.profile, name, team };
  const dealt = newcomer.status === 'seated' ? dealIn(room, profile, now) : [];
  return accept(
    [{ type: 'seat-taken', ...newcomer, profile }, ...placeLatecomer(room, profile), ...dealt],
    { playerId: id },
  );
}

/**
 * Gives a person a seat. The same token asked for again gets the same seat. The names of a club's
 * `member` come from its list, and are not screened again.
 */
export function join(
  room: Room,
  request: SeatRequest,
  tokenHash: string,
  context: Context,
  member?: { team: number | undefined },
) {
  const { kind, nicknames } = room.settings;
  const { people, latecomers } = KIND_RULES[kind];
  const known = room.seatsByToken.get(tokenHash);
  if (known) return accept([], { playerId: known.profile.id });
  if (isOwnPaceMatch(room.settings) && isIdle(room)) return reject('round-closed');
  if (room.locked || !hasOwnBoards(room.settings)) return reject('room-locked');
  if (isFull(room) || (people === 'one' && room.seatsByToken.size > 0)) return reject('room-full');

  const typed = request.name ?? (nicknames ? '' : undefined);
  if (typed === undefined) return reject({ code: 'bad-request', message: 'A name is needed' });
  const names = [typed, ...(request.partners ?? [])];
  const naming =
    member && !nicknames ? { shown: names, held: undefined } : screenNames(room, names, context);
  if (!naming) return reject('rude-name');

  const [name = '', ...partners] = naming.shown;
  const profile = {
    name,
    ...(partners.length > 0 && { partners }),
    ...(request.spare && { spare: true }),
    ...member,
  };
  const status = latecomers === 'admitted' && !isIdle(room) ? 'waiting' : 'seated';
  return seatNewcomer(room, { profile, status, tokenHash, held: naming.held }, context.now);
}

/** Seats a bot. */
export function addBot(room: Room, level: BotLevel, context: Context): Decision {
  if (isFull(room, level)) return reject('room-full');
  const profile = { name: context.lexicon.nickname(room.settings.language), bot: level };
  return seatNewcomer(room, { profile, status: 'seated' }, context.now);
}
