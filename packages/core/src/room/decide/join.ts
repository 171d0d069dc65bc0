import { KIND_RULES } from '../../kinds';
import { LIMITS } from '../../limits';
import { MODES } from '../../modes';
import type { SeatRequest } from '../../schemas/commands';
import { isOwnPaceMatch, type BotLevel } from '../../settings';
import type { Profile, SeatStatus } from '../../views/view';
import { elapsedMs, hasTimeLeft } from '../clock';
import type { Context } from '../context';
import { putOutAfter } from '../endings';
import type { RoomEvent } from '../events';
import { groupLatecomer } from '../groups';
import { hasOwnBoards } from '../shared-board';
import { holdsPlace, isIdle, seatId, type Room } from '../state';
import { accept, reject, type Decision } from './decision';
import { smallestTeam } from './teams';

/** The name, numbered if another seat has it: two players called Ana are told apart. */
export function uniqueName(room: Room, name: string, ownSeat?: string): string {
  const taken = new Set<string>();
  for (const { profile } of room.seats.values()) {
    if (profile.id !== ownSeat) taken.add(profile.name.toLowerCase());
  }
  let unique = name;
  for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = `${name} ${count}`;
  return unique;
}

/** Deals a seat that has just sat down into the round, with the time that is left. */
export function dealIn({ match }: Room, { id, watching }: Profile, now: number): RoomEvent[] {
  if (match?.phase !== 'playing' || watching || match.cards.get(id)?.play) return [];
  if (!hasTimeLeft(match, now) || isOwnPaceMatch(match.setup.settings)) return [];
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
  profile: Omit<Profile, 'id' | 'team'>;
  status: SeatStatus;
  tokenHash?: string;
}

function seatNewcomer(room: Room, newcomer: Newcomer, now: number): Decision {
  const id = seatId(room.seats.size);
  const name = uniqueName(room, newcomer.profile.name);
  const profile = { id, ...newcomer.profile, name, team: smallestTeam(room) };
  const dealt = newcomer.status === 'seated' ? dealIn(room, profile, now) : [];
  return accept(
    [{ type: 'seat-taken', ...newcomer, profile }, ...placeLatecomer(room, profile), ...dealt],
    { playerId: id },
  );
}

/** Gives a person a seat. The same token asked for again gets the same seat. */
export function join(room: Room, request: SeatRequest, tokenHash: string, context: Context) {
  const { kind, nicknames, language } = room.settings;
  const { people, latecomers } = KIND_RULES[kind];
  const known = room.seatsByToken.get(tokenHash);
  if (known) return accept([], { playerId: known.profile.id });
  if (isOwnPaceMatch(room.settings) && isIdle(room)) return reject('round-closed');
  if (room.locked || !hasOwnBoards(room.settings)) return reject('room-locked');
  if (isFull(room) || (people === 'one' && room.seatsByToken.size > 0)) return reject('room-full');

  const name = nicknames ? context.lexicon.nickname(language) : request.name;
  if (name === undefined) return reject({ code: 'bad-request', message: 'A name is needed' });
  const partners = request.partners?.map((typed) =>
    nicknames ? context.lexicon.nickname(language) : typed,
  );
  if ([name, ...(partners ?? [])].some(context.lexicon.isRudeName)) return reject('rude-name');

  const profile = {
    name,
    ...(partners?.length && { partners }),
    ...(request.spare && { spare: true }),
  };
  const status = latecomers === 'admitted' && !isIdle(room) ? 'waiting' : 'seated';
  return seatNewcomer(room, { profile, status, tokenHash }, context.now);
}

/** Seats a bot. */
export function addBot(room: Room, level: BotLevel, context: Context): Decision {
  if (isFull(room, level)) return reject('room-full');
  const profile = { name: context.lexicon.nickname(room.settings.language), bot: level };
  return seatNewcomer(room, { profile, status: 'seated' }, context.now);
}
