// How friends become members, and what they can store.
import { isClass } from '../club-kind';
import { CLUB_LIMITS } from '../club-limits';
import { refuse, type Outcome } from '../protocol/acks';
import { accept, type Decision } from '../room/decide/decision';
import type { RoomEvent } from '../room/events';
import { isPerson, seated, type Room, type Seat } from '../room/state';
import { hasPlaceFor, isExhausted } from './changes';
import { deny, store, type ClubDecision, type NewId } from './decision';
import type { ClubEvent, DailyResult } from './events';
import { plainName } from './short-names';
import { memberOf, type Club, type Opened } from './state';

type Joined = ClubDecision<{ memberId: string }>;

const joined = (memberId: string, ...events: ClubEvent[]): Joined => ({
  ack: { ok: true, memberId },
  events,
});

/** How a club names a seat of one of its rooms. */
export const seatInRoom = (code: string, seat: string): string => `${code}:${seat}`;

/** A club that was made of a room belongs to the seat that asked for it, and to that room's host. */
export const isOwnersSeat = ({ founder = '' }: Club, code: string, { profile }: Seat): boolean =>
  profile.host
    ? founder.startsWith(seatInRoom(code, ''))
    : founder === seatInRoom(code, profile.id);

const namesake = ({ members }: Club, name: string) =>
  [...members.values()].find((member) => plainName(member.name) === plainName(name));

/** Joins by the club's link. A name on the list whose key no device has yet is taken over. */
export function decideJoin(club: Club, name: string, newId: NewId, seat?: string): Joined {
  if (isClass(club)) return deny('forbidden');
  const known = namesake(club, name);
  if (known?.isClaimed) return deny('name-taken');
  if (known) return joined(known.id, { type: 'member-claimed', member: known.id });
  if (!hasPlaceFor(club, 1)) return deny('club-full');
  const id = newId();
  return joined(
    id,
    { type: 'members-added', members: [{ id, name, seat }] },
    { type: 'member-claimed', member: id },
  );
}

/** Everyone in a room that becomes a club is a member, whether or not they are still looking. */
export function takeIn(code: string, room: Room, newId: NewId): ClubEvent {
  const members = seated(room)
    .filter(isPerson)
    .slice(0, CLUB_LIMITS.members)
    .map(({ profile }) => ({
      id: newId(),
      name: profile.name,
      seat: seatInRoom(code, profile.id),
    }));
  return { type: 'members-added', members };
}

/** Ties a room to the club that was made of it, from the match at hand on. It is the room's decision. */
export function linkRoom(room: Room, code: string, { id, club }: Opened): Decision {
  if (room.club) return accept([]);
  const seats = [...room.seats.keys()].flatMap((seat): RoomEvent[] => {
    const member = club.seatsTakenIn.get(seatInRoom(code, seat));
    return member ? [{ type: 'seat-assigned', seat, members: [member] }] : [];
  });
  const fromMatch = Math.max(1, room.matches.length);
  return accept([{ type: 'club-joined', id, kind: club.kind, fromMatch }, ...seats]);
}

/** Joins from a seat in one of the club's rooms, whose token shows who is asking. */
export function decideJoinFromSeat(club: Club, code: string, seat: Seat, newId: NewId): Joined {
  const place = seatInRoom(code, seat.profile.id);
  const id = seat.members?.[0] ?? club.seatsTakenIn.get(place);
  if (id === undefined) return decideJoin(club, seat.profile.name, newId, place);
  const member = memberOf(club, id);
  // Or an old seat would be a way round a key that the owner has replaced.
  if (!member || club.issues.get(id) !== 0 || club.issues.get(member.id) !== 0)
    return deny('forbidden');
  if (member.isClaimed) return joined(member.id);
  return joined(member.id, { type: 'member-claimed', member: member.id });
}

/** The daily word that a seat has finished, without its letters. */
export function dailyResultOf(room: Room, seat: Seat): Outcome<{ result: DailyResult }> {
  if (!room.daily) return refuse({ code: 'bad-request', message: 'That is no daily word' });
  const play = room.match?.cards.get(seat.profile.id)?.play;
  if (!play?.result) return refuse('wrong-phase');
  const { language, boards } = room.settings;
  const rows = play.rows.map(({ marks }) => marks);
  return { ok: true, result: { day: room.daily.day, language, boards, rows } };
}

export const isSameDaily = (a: Omit<DailyResult, 'rows'>, b: Omit<DailyResult, 'rows'>): boolean =>
  a.day === b.day && a.language === b.language && a.boards === b.boards;

/** A member's first result for a day stands: at a second go they know the word. */
export function decideDaily(club: Club, member: string, result: DailyResult): ClubDecision {
  if (!club.members.has(member)) return deny('unknown-member');
  if (club.daily.some((played) => played.member === member && isSameDaily(played, result)))
    return store();
  return isExhausted(club) ? deny('club-full') : store({ type: 'daily-played', member, ...result });
}
