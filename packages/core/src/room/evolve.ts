import { hasTeacher, isGroupRoom } from '../kinds';
import { toKey } from '../letters';
import { UNDO_SECONDS } from '../settings';
import type { SeatStatus } from '../views/view';
import { elapsedMs } from './clock';
import { setupAfter } from './deltas';
import type { EventOf, RoomEvent, Setup } from './events';
import { evolveMatch, newMatch } from './evolve-match';
import { openSeats, required, seatOf, type Room, type Seat } from './state';

const keysOf = ({ list, settings }: Setup): Set<string> =>
  new Set(list.flatMap(({ word }) => toKey(word, settings.language) ?? []));

/** The room that a log's first event describes. */
export function newRoom(event: EventOf<'created'>): Room {
  return {
    version: 0,
    size: 1 + event.list.length,
    lastEventAt: 0,
    settings: event.settings,
    list: event.list,
    listKeys: keysOf(event),
    hostTokenHash: event.hostTokenHash,
    daily: event.daily ?? null,
    club: null,
    locked: false,
    reactions: true,
    crowd: isGroupRoom(event.settings.kind) && !hasTeacher(event.settings.kind),
    seats: new Map(),
    seatsByToken: new Map(),
    bots: [],
    ready: new Set(),
    acceptedKeys: new Set(),
    timesPlayed: new Map(),
    highestRound: 0,
    matches: [],
    match: null,
  };
}

function giveToken(room: Room, seat: Seat, tokenHash: string): void {
  if (seat.tokenHash) room.seatsByToken.delete(seat.tokenHash);
  seat.tokenHash = tokenHash;
  room.seatsByToken.set(tokenHash, seat);
}

/** A removed seat keeps its rows, so that undoing the removal loses nothing. */
function setStatus(room: Room, id: string, status: SeatStatus, at: number): void {
  seatOf(room, id).status = status;
  const { match } = room;
  const play = match?.cards.get(id)?.play;
  if (!match || !play || play.result || play.revealed) return;
  const { round } = match;
  if (status === 'seated') round.playing.add(id);
  else round.playing.delete(id);
  if (status === 'removed') round.undoUntilMs = elapsedMs(match, at) + UNDO_SECONDS * 1000;
  else if (openSeats(match).length === round.playing.size) round.undoUntilMs = null;
}

/** Events that change nothing public leave the version alone, so outsiders cannot count them. */
const UNSEEN = new Set<RoomEvent['type']>([
  'guess-refused',
  'word-accepted',
  'seat-moved',
  'seat-assigned',
  'handed-over',
]);

/** Folds one committed event into the room, in place: a guess touches its own seat and no other. */
export function evolve(room: Room, event: RoomEvent, at: number): void {
  room.size++;
  // A hand-over is no sign of anyone in the room.
  if (event.type !== 'handed-over') room.lastEventAt = at;
  if (!UNSEEN.has(event.type)) room.version++;
  switch (event.type) {
    case 'created':
      throw new Error('A room is created only once');
    case 'configured':
      Object.assign(room, setupAfter(room, event));
      room.listKeys = keysOf(room);
      room.size += event.list.length;
      room.match = null;
      room.ready.clear();
      return;
    case 'locked':
      room.locked = event.locked;
      return;
    case 'reactions-allowed':
      room.reactions = event.allowed;
      return;
    case 'crowd-allowed':
      room.crowd = event.allowed;
      return;
    case 'word-accepted':
      room.acceptedKeys.add(event.key);
      return;
    case 'seat-taken': {
      const { profile, status, held } = event;
      const seat = { profile, held, status, tokenHash: null, order: room.seats.size, wins: 0 };
      room.seats.set(profile.id, seat);
      if (profile.bot) room.bots.push(seat);
      if (event.tokenHash) giveToken(room, seat, event.tokenHash);
      return;
    }
    case 'seat-changed': {
      const seat = seatOf(room, event.seat);
      seat.profile = { ...seat.profile, ...event.change };
      if (event.held !== undefined) seat.held = event.held ?? undefined;
      return;
    }
    case 'seat-status':
      return setStatus(room, event.seat, event.status, at);
    case 'seat-moved':
      return giveToken(room, seatOf(room, event.seat), event.tokenHash);
    case 'club-joined': {
      const { id, kind, fromMatch } = event;
      room.club = { id, kind, fromMatch, handedAt: 0, everSeated: new Set() };
      return;
    }
    case 'seat-assigned':
      seatOf(room, event.seat).members = event.members;
      for (const member of event.members) required(room.club, 'club').everSeated.add(member);
      return;
    case 'handed-over':
      required(room.club, 'club').handedAt = room.size;
      return;
    case 'teams-dealt':
      for (const [id, seat] of room.seats)
        seat.profile = { ...seat.profile, team: event.teams[id] };
      return;
    case 'seat-ready':
      room.ready.add(event.seat);
      return;
    case 'seat-unready':
      room.ready.delete(event.seat);
      return;
    case 'match-started':
      room.match = newMatch(room, event, at);
      room.matches.push(room.match);
      room.size += event.puzzles.flat().length;
      room.ready.clear();
      return;
    default:
      return evolveMatch(room, required(room.match, 'match'), event, at);
  }
}
