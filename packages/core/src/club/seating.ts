// Who sits where in a club's room. These decide the room's events, and only read the club.
import { hasOwnClocks } from '../kinds';
import type { ClubKind, ClubSeats, RoomClub, Roster } from '../protocol/clubs';
import type { Context } from '../room/context';
import { accept, reject, type Decision } from '../room/decide/decision';
import { isFull, join } from '../room/decide/join';
import { uniqueName } from '../room/decide/names';
import type { RoomEvent } from '../room/events';
import { hasOwnBoards } from '../room/shared-board';
import { isPerson, type Room, type Seat } from '../room/state';
import type { SeatRequest } from '../schemas/commands';
import { isInvited } from './homework';
import { isClass } from '../club-kind';
import { shortNames } from './short-names';
import { currentIds, type Club } from './state';

/**
 * A lesson that its teacher has left shows its roster for this long after its match began, or its
 * lobby last changed. A match's last event will not do: whoever looks at an abandoned one settles it.
 */
const ROSTER_MS = 2 * 60 * 60_000;

/** How people get a seat in a club's room. */
export function entryTo({ settings }: Room, kind: ClubKind): RoomClub['entry'] {
  if (!isClass({ kind })) return 'anyone';
  return hasOwnClocks(settings.kind) ? 'code' : 'roster';
}

/** Whether a lesson takes new seats. A code that is found days later must not name the class. */
export const isRosterOpen = (room: Room, now: number, isHostConnected: boolean): boolean =>
  !room.locked &&
  hasOwnBoards(room.settings) &&
  !isFull(room) &&
  (isHostConnected || now - (room.match?.startedAt ?? room.lastEventAt) < ROSTER_MS);

const seatsOf = (room: Room, club: Club, id: string): Seat[] =>
  [...room.seats.values()].filter(({ members }) => currentIds(club, members).includes(id));

const takenIds = (room: Room, club: Club): Set<string> =>
  new Set(
    [...room.seats.values()].flatMap(({ status, members }) =>
      status === 'removed' ? [] : currentIds(club, members),
    ),
  );

export function rosterOf(room: Room, club: Club): Roster {
  const taken = takenIds(room, club);
  return {
    members: [...shortNames(club)].map(([id, name]) => ({ id, name, taken: taken.has(id) })),
  };
}

/** The names on a club's list were given or checked there, so the room takes them as they are. */
function seatMembers(
  room: Room,
  club: Club,
  [first, ...others]: [string, ...string[]],
  { tokenHash, spare }: { tokenHash: string; spare?: boolean },
  context: Context,
): Decision {
  const names = shortNames(club);
  const team = club.members.get(first)?.team ?? -1;
  const { teams, teamNames } = room.settings;
  const hasTeam = team >= 0 && team < teams && teamNames[team] === club.teams[team];
  const request = {
    name: names.get(first),
    partners: others.flatMap((id) => names.get(id) ?? []),
    spare,
  };
  const decision = join(room, request, tokenHash, context, { team: hasTeam ? team : undefined });
  const seat = decision.ack.ok && decision.ack.playerId;
  if (!seat) return decision;
  const assigned: RoomEvent = { type: 'seat-assigned', seat, members: [first, ...others] };
  return { ...decision, events: [...decision.events, assigned] };
}

/** A pupil taps their name in a lesson, which grants that seat and nothing more. */
export function tapName(
  room: Room,
  club: Club,
  { memberId, partnerIds = [], spare }: SeatRequest & { memberId: string },
  { tokenHash, isOpen }: { tokenHash: string; isOpen: boolean },
  context: Context,
): Decision {
  const known = room.seatsByToken.get(tokenHash);
  if (known) return accept([], { playerId: known.profile.id });
  if (!isOpen) return reject(isFull(room) ? 'room-full' : 'room-locked');
  const ids: [string, ...string[]] = [memberId, ...partnerIds];
  if (!ids.every((id) => club.members.has(id))) return reject('unknown-member');
  const taken = takenIds(room, club);
  if (ids.some((id) => taken.has(id)) || new Set(ids).size < ids.length)
    return reject('name-taken');
  return seatMembers(room, club, ids, { tokenHash, spare }, context);
}

/** Gives a member's seat, if they have one, to the token of their present key. */
export function moveMember(room: Room, club: Club, id: string, tokenHash: string): Decision | null {
  const seat = room.seatsByToken.get(tokenHash) ?? seatsOf(room, club, id).at(-1);
  if (!seat) return null;
  const moved: RoomEvent = { type: 'seat-moved', seat: seat.profile.id, tokenHash };
  return accept(seat.tokenHash === tokenHash ? [] : [moved], { playerId: seat.profile.id });
}

/** A member comes with their key, and has one seat however many devices they use. */
export function seatByKey(
  room: Room,
  club: Club,
  { code, id, tokenHash }: { code: string; id: string; tokenHash: string },
  context: Context,
): Decision {
  const own = moveMember(room, club, id, tokenHash);
  if (own) return own;
  if (!isInvited(club, club.rooms.get(code)?.makeUpFor, id)) return reject('not-invited');
  return seatMembers(room, club, [id], { tokenHash }, context);
}

/** Says who is on a seat, and names it so. A seat that loses everyone goes by a nickname. */
export function assignSeat(
  room: Room,
  club: Club,
  { playerId, memberIds }: { playerId: string; memberIds: string[] },
  { lexicon }: Context,
): Decision {
  const target = room.seats.get(playerId);
  if (!target || !isPerson(target)) return reject('unknown-player');
  if (!memberIds.every((id) => club.members.has(id))) return reject('unknown-member');
  const names = shortNames(club);
  const losers = new Set(memberIds.flatMap((id) => seatsOf(room, club, id)));
  losers.delete(target);
  const others = [...room.seats].filter(([, seat]) => !losers.has(seat));
  const afterwards = { ...room, seats: new Map(others) };

  function assign({ profile: { id: seat } }: Seat, members: string[]): RoomEvent[] {
    const assigned: RoomEvent = { type: 'seat-assigned', seat, members };
    if (room.settings.nicknames) return [assigned];
    const [name = lexicon.nickname(room.settings.language), ...partners] = members.flatMap(
      (id) => names.get(id) ?? [],
    );
    const change = { name: uniqueName(afterwards, name, seat), partners };
    return [assigned, { type: 'seat-changed', seat, change, held: null }];
  }
  const kept = ({ members }: Seat) =>
    currentIds(club, members).filter((id) => !memberIds.includes(id));
  return accept([
    ...[...losers].flatMap((seat) => assign(seat, kept(seat))),
    ...assign(target, [...new Set(memberIds)]),
  ]);
}

/** Who sat where: by the room while there is one, and then by the results. */
export function seatsIn(club: Club, code: string, room: Room | null): ClubSeats {
  if (room) {
    const seats = [...room.seats.values()].filter(isPerson).map(({ profile, status, members }) => ({
      playerId: profile.id,
      name: profile.name,
      status,
      memberIds: currentIds(club, members),
    }));
    return { seats };
  }
  const results = [...club.results.values()].filter((result) => result.code === code);
  return {
    seats: [...new Map(results.flatMap(({ seats }) => [...seats]))].map(([playerId, seat]) => ({
      playerId,
      name: null,
      status: 'seated',
      memberIds: seat.members,
    })),
  };
}
