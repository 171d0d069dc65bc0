// What each reader is sent of a club, field by field.
import type { ClassView, FriendsView, LiveGame, OwnRecord } from '../protocol/clubs';
import { toListedWord } from '../settings';
import { hardWordsOf } from './hard-words';
import { homeworkOf } from './homework';
import { CLUB_LIMITS } from '../club-limits';
import { dailyTablesOf, seasonsOf, standingsOf } from './rivalry';
import { columnsOf, isInSeason, seasonMatch, seasonOf, totalsOf, type Column } from './season';
import { shortNames } from './short-names';
import { liveRooms, type Opened } from './state';

const CLUB_KEEP_MS = CLUB_LIMITS.keepDays * 86_400_000;

/** A club that is up to date with its rooms, and the season that is asked for. */
export interface Reading extends Opened {
  season: number;
  game: LiveGame | null;
}

const pageOf = ({ id, club, game }: Reading, columns: Column[]) => ({
  id,
  name: club.name,
  keptUntil: club.usedAt + CLUB_KEEP_MS,
  seasons: seasonsOf(club),
  season: seasonOf(club, columns),
  game,
});

export function classView(reading: Reading, hostTokenOf: (code: string) => string): ClassView {
  const { club, season } = reading;
  const columns = columnsOf(club, season);
  const names = shortNames(club);
  return {
    ...pageOf(reading, columns),
    members: [...club.members.values()].map(({ id, name, team }) => ({
      id,
      name,
      shortName: names.get(id) ?? name,
      team,
    })),
    teams: club.teams,
    hardWords: hardWordsOf(columns),
    rooms: liveRooms(club)
      .reverse()
      .map(({ code, label, listedAt, ownPace }) => ({
        code,
        hostToken: hostTokenOf(code),
        label,
        createdAt: listedAt,
        ownPace,
      })),
    homework: homeworkOf(club, [...club.members.keys()], isInSeason(club, season)),
  };
}

export function friendsView(reading: Reading, me: string | null, today: string): FriendsView {
  const columns = columnsOf(reading.club, reading.season);
  const page = pageOf(reading, columns);
  return {
    ...page,
    me,
    standings: standingsOf(page.season.members, columns),
    daily: dailyTablesOf(reading.club, me, today),
    challenges: liveRooms(reading.club)
      .filter(({ ownPace, closed }) => ownPace && !closed)
      .reverse()
      .map(({ code, closesAt }) => ({ code, closesAt })),
  };
}

/** Made from columns that hold the one member's cells, so that nobody else's can get in. */
export function ownRecord(
  { id, club, season }: Omit<Reading, 'game'>,
  member: string,
): OwnRecord | undefined {
  const columns = columnsOf(club, season).map(({ match, cells }) => ({
    match,
    cells: new Map([...cells].filter(([owner]) => owner === member)),
  }));
  const totals = totalsOf(club, columns).find((total) => total.id === member);
  if (!totals) return undefined;
  const told = columns.filter(({ cells }) =>
    [...cells.values()].every(({ from }) => from.finished || !from.ownPace),
  );
  return {
    id,
    clubName: club.name,
    member: { ...totals, name: shortNames(club).get(member) ?? totals.name },
    matches: columns.map(seasonMatch),
    missedWords: hardWordsOf(told).map(toListedWord),
    homework: homeworkOf(club, [member], isInSeason(club, season)).flatMap(
      ({ members, ...homework }) => members.map(({ status }) => ({ ...homework, status })),
    ),
  };
}
