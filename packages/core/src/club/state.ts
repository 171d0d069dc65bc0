import type { ClubKind, ClubList, NamedMember } from '../protocol/clubs';
import type { ClubEventOf, DailyResult, MatchHeading, RoomNotes, SeatResult } from './events';

export interface Member extends NamedMember {
  team: number | null;
  isClaimed: boolean;
}

/** A room that was made for the club. It is listed first, so it may never have come to exist. */
export interface ListedRoom extends RoomNotes {
  code: string;
  listedAt: number;
  ownPace: boolean;
  makeUpFor: string | undefined;
  version: number;
  isGone: boolean;
}

export interface MatchResult extends MatchHeading {
  id: string;
  seats: Map<string, SeatResult>;
  leftOut: boolean;
  /** Members. */
  struck: Set<string>;
}

/** All that a club's log says. Whatever names a member here names one who is in `members`. */
export interface Club {
  kind: ClubKind;
  name: string;
  ownerTokenHash: string;
  founder: string | undefined;
  /** The log's size, in events. */
  size: number;
  usedAt: number;
  /** In the order of the list. */
  members: Map<string, Member>;
  /** Whom each id that was merged stands for now. Rooms and keys still carry such ids. */
  merged: Map<string, string>;
  /** By each id whose key works, how often it has been reissued. */
  issues: Map<string, number>;
  /** The id that each seat was given, by `CODE:SEAT`. */
  seatsTakenIn: Map<string, string>;
  erased: Set<string>;
  /** Those of `erased` whose names may still be stored somewhere. */
  erasing: Set<string>;
  teams: string[];
  rooms: Map<string, ListedRoom>;
  results: Map<string, MatchResult>;
  /** Oldest first. */
  lists: ClubList[];
  seasonStarts: number[];
  daily: (DailyResult & { member: string })[];
  finals: ClubEventOf<'final-made'>[];
}

/** A club, under its id. */
export interface Opened {
  id: string;
  club: Club;
}

export const matchId = ({ code, match }: Pick<MatchHeading, 'code' | 'match'>): string =>
  `${code}:${match}`;

/** The member that an id stands for today, if any. */
export const memberOf = (club: Club, id: string): Member | undefined =>
  club.members.get(club.merged.get(id) ?? id);

/** Today's ids for those that a seat carries. */
export const currentIds = (club: Club, ids: readonly string[] = []): string[] => [
  ...new Set(ids.flatMap((id) => memberOf(club, id)?.id ?? [])),
];

/** The ids that were merged into a member. */
export const aliasesOf = ({ merged }: Club, id: string): string[] =>
  [...merged].flatMap(([alias, into]) => (into === id ? alias : []));

export const liveRooms = ({ rooms }: Club): ListedRoom[] =>
  [...rooms.values()].filter(({ isGone }) => !isGone);
