import type { ClubEvent, ClubEventOf } from './events';
import { CLUB_LIMITS } from '../club-limits';
import { aliasesOf, matchId, type Club } from './state';

/** How many days of daily words a club shows. */
const DAILY_DAYS = 7;

/** Whether a day's word is still shown on a later day. Both are YYYY-MM-DD. */
export const isRecentDay = (day: string, today: string): boolean =>
  Date.parse(today) - Date.parse(day) < DAILY_DAYS * 86_400_000;

/** The club that a log's first event describes. */
export const newClub = (event: ClubEventOf<'created'>): Club => ({
  kind: event.kind,
  name: event.name,
  ownerTokenHash: event.ownerTokenHash,
  founder: event.founder,
  size: 1,
  usedAt: event.startedAt,
  members: new Map(),
  merged: new Map(),
  issues: new Map(),
  seatsTakenIn: new Map(),
  erased: new Set(),
  erasing: new Set(),
  teams: [],
  rooms: new Map(),
  results: new Map(),
  lists: [],
  seasonStarts: [event.startedAt],
  daily: [],
  finals: [],
});

/** Takes a member off the list, and gives what was theirs to `heirs`: one member, or nobody. */
function dropMember(club: Club, id: string, heirs: string[]): void {
  club.members.delete(id);
  for (const { seats, struck } of club.results.values()) {
    if (struck.delete(id)) for (const heir of heirs) struck.add(heir);
    for (const [seat, result] of seats) {
      if (!result.members.includes(id)) continue;
      const members = result.members.flatMap((member) => (member === id ? heirs : member));
      seats.set(seat, { ...result, members: [...new Set(members)] });
    }
  }
  club.daily = club.daily.flatMap((played) =>
    played.member === id ? heirs.map((member) => ({ ...played, member })) : played,
  );
}

function record(club: Club, { heading, seats }: ClubEventOf<'result-recorded'>): void {
  const id = matchId(heading);
  const before = club.results.get(id) ?? {
    id,
    seats: new Map(),
    leftOut: false,
    struck: new Set(),
  };
  const result = { ...before, ...heading };
  for (const [seat, changed] of Object.entries(seats)) {
    if (changed) result.seats.set(seat, changed);
    else result.seats.delete(seat);
  }
  club.results.set(id, result);
}

function assignSeat(club: Club, { code, seat, members }: ClubEventOf<'seat-assigned'>): void {
  for (const result of club.results.values()) {
    if (result.code !== code) continue;
    for (const [id, before] of result.seats) {
      const kept = before.members.filter((member) => !members.includes(member));
      result.seats.set(id, { ...before, members: id === seat ? members : kept });
    }
  }
}

function change<Thing extends object>(thing: Thing | undefined, to: Partial<Thing>): void {
  if (!thing) throw new Error('The club has no such thing');
  Object.assign(thing, to);
}

/** Folds one committed event into the club, in place. */
export function evolveClub(club: Club, event: ClubEvent, at: number): void {
  club.size++;
  club.usedAt = at;
  switch (event.type) {
    case 'created':
      throw new Error('A club is created only once');
    case 'renamed':
      club.name = event.name;
      return;
    case 'used':
      return;
    case 'members-added':
      for (const { id, name, seat } of event.members) {
        club.members.set(id, { id, name, team: null, isClaimed: false });
        club.issues.set(id, 0);
        if (seat) club.seatsTakenIn.set(seat, id);
      }
      return;
    case 'member-claimed':
      return change(club.members.get(event.member), { isClaimed: true });
    case 'member-renamed':
      return change(club.members.get(event.member), { name: event.name });
    case 'members-merged':
      for (const id of [event.member, ...aliasesOf(club, event.member)])
        club.merged.set(id, event.into);
      if (club.members.get(event.member)?.isClaimed)
        change(club.members.get(event.into), { isClaimed: true });
      return dropMember(club, event.member, [event.into]);
    case 'code-reissued':
      for (const alias of aliasesOf(club, event.member)) club.issues.delete(alias);
      club.issues.set(event.member, (club.issues.get(event.member) ?? 0) + 1);
      return;
    case 'members-erased':
      for (const id of event.members) {
        club.erased.add(id);
        club.erasing.add(id);
        club.merged.delete(id);
        club.issues.delete(id);
        dropMember(club, id, []);
      }
      return;
    case 'erasure-finished':
      for (const id of event.members) club.erasing.delete(id);
      return;
    case 'teams-set':
      club.teams = event.teams.map(({ name }) => name);
      for (const member of club.members.values()) {
        const team = event.teams.findIndex(({ memberIds }) => memberIds.includes(member.id));
        member.team = team < 0 ? null : team;
      }
      return;
    case 'room-listed': {
      const { type, makeUpFor, ...room } = event;
      club.rooms.set(room.code, { ...room, makeUpFor, listedAt: at, version: 0, isGone: false });
      return;
    }
    case 'room-collected': {
      const { type, ...notes } = event;
      return change(club.rooms.get(event.code), { ...notes, isGone: false });
    }
    case 'room-gone':
      return change(club.rooms.get(event.code), { isGone: true, closed: true });
    case 'result-recorded':
      return record(club, event);
    case 'seat-assigned':
      return assignSeat(club, event);
    case 'left-out':
      return change(club.results.get(event.match), { leftOut: event.leftOut });
    case 'struck':
      club.results.get(event.match)?.struck[event.struck ? 'add' : 'delete'](event.member);
      return;
    case 'list-kept':
      club.lists = [...club.lists, event.list].slice(-CLUB_LIMITS.lists);
      return;
    case 'season-started':
      club.seasonStarts.push(event.startedAt);
      return;
    case 'daily-played': {
      const { type, ...played } = event;
      club.daily = [...club.daily.filter(({ day }) => isRecentDay(day, event.day)), played];
      return;
    }
    case 'final-made':
      club.finals.push(event);
      return;
    default:
      throw new Error('Unknown event');
  }
}
