// What the routes of clubs answer. Times are the server's, in milliseconds.
import type { ClubKind } from '../club-kind';
import type { Kind } from '../kinds';
import type { Language } from '../languages';
import type { BoardCount, ListedWord } from '../settings';
import type { Phase, SeatStatus } from '../views/view';

export type { ClubKind };

/** A room, with the token that opens its console. */
export interface HostedRoom {
  code: string;
  hostToken: string;
}

export interface NamedMember {
  id: string;
  name: string;
}

/** A club that was made or restored. Its token is given this once. */
export interface CreatedClub {
  id: string;
  ownerToken: string;
  members: NamedMember[];
}

/** What a member's device keeps. */
export interface Membership {
  memberId: string;
  name: string;
  memberKey: string;
}

/** What a seat gets when its room becomes, or already is, a club of friends. */
export interface JoinedClub extends Membership {
  id: string;
  clubName: string;
  /** For whoever made the club, and for the room's host. */
  ownerToken?: string;
}

/** A room of the club in which people are playing, or waiting to. */
export interface LiveGame {
  code: string;
  kind: Kind;
  phase: Phase;
  players: number;
}

/** What anyone with a club's link may know. */
export interface ClubPreview {
  id: string;
  kind: ClubKind;
  name: string;
  /** Always null for a class. */
  game: LiveGame | null;
}

/** What a room's preview says of its club. */
export interface RoomClub {
  id: string;
  kind: ClubKind;
  /** A seat is had by a name on the `roster`, with a pupil's `code`, or by `anyone`, key or not. */
  entry: 'roster' | 'code' | 'anyone';
}

/** The names that a pupil chooses from in a lesson: first names, with initials where needed. */
export interface Roster {
  members: (NamedMember & { taken: boolean })[];
}

/** Who sat where in a club's room. `name` is null once the room is gone. */
export interface ClubSeats {
  seats: { playerId: string; name: string | null; status: SeatStatus; memberIds: string[] }[];
}

/** One member's result in one match. Each board is a word. */
export interface MemberResult {
  playerId: string;
  words: number;
  solved: number;
  points: number;
  /** Null in a match that has not ended. */
  rank: number | null;
  won: boolean;
  /** It is shown, and counts for nothing. */
  struck?: true;
  /** The member missed the lesson, and did it as homework. */
  madeUp?: true;
}

/** A column of the season's table. */
export interface SeasonMatch {
  /** `CODE:NUMBER`. */
  id: string;
  code: string;
  /** Counts from 1 in its room. */
  match: number;
  label: string;
  language: Language;
  /** In ISO 8601. */
  startedAt: string;
  /** False while it is on, and for good if it was abandoned. What was revealed counts. */
  finished: boolean;
  /** Played at each one's own pace: in a class, homework. */
  ownPace: boolean;
  /** It is shown, and counts for nobody. */
  leftOut: boolean;
  /** By member. Whoever is not here was absent. */
  results: Partial<Record<string, MemberResult>>;
}

/** A member's totals. `grade` is 10 × `solved` / `words`, or null with no words. */
export interface SeasonMember extends NamedMember {
  played: number;
  words: number;
  solved: number;
  points: number;
  wins: number;
  grade: number | null;
}

/** The matches of one season, oldest first, and its members in the order of the list. */
export interface Season {
  matches: SeasonMatch[];
  members: SeasonMember[];
}

/** A season, or a class's term. They count from 1. */
export interface SeasonInfo {
  number: number;
  startedAt: number;
  /** Null for the one that is on. */
  endedAt: number | null;
  /** Those with the most wins, and then points, when it ended. */
  champions: (NamedMember & { wins: number })[];
}

/** A word that some pupils missed the last time that they met it. */
export interface HardWord extends ListedWord {
  language: Language;
  playedBy: number;
  missedBy: number;
  /** Its wrong spellings, and guesses refused while it was being played, most tried first. */
  misspellings: string[];
  /** Accents counted the last time that it was played. */
  accentsCount?: boolean;
  /** The help that it came with the last time, as in the settings of these names. */
  firstLetter?: boolean;
  readAloud?: boolean;
  dictation?: boolean;
}

/** A room of a class that has not expired. */
export interface ClassRoom extends HostedRoom {
  label: string;
  createdAt: number;
  ownPace: boolean;
}

/** Homework, and who has done it. It stays listed after its room is gone. */
export interface Homework {
  code: string;
  label: string;
  createdAt: number;
  closesAt: number | null;
  closed: boolean;
  /** The id of the lesson whose absentees it is for. Its results stand in that lesson's column. */
  makeUpFor: string | null;
  /** Everyone whom it is for. */
  members: { id: string; status: HomeworkStatus }[];
}

/** `started` has finished a word at least. */
export type HomeworkStatus = 'not-started' | 'started' | 'done';

interface ClubPage {
  id: string;
  name: string;
  /** When it is deleted, unless it is used before then. */
  keptUntil: number;
  seasons: SeasonInfo[];
  /** The one asked for; by default the latest. */
  season: Season;
  game: LiveGame | null;
}

/** The teacher's page. */
export interface ClassView extends ClubPage {
  /** `shortName` is how rooms show them. `team` is an index into `teams`. */
  members: (NamedMember & { shortName: string; team: number | null })[];
  teams: string[];
  /** The most missed first, 50 at most. */
  hardWords: HardWord[];
  /** Newest first. */
  rooms: ClassRoom[];
  homework: Homework[];
}

/** A friend's line in the season's table. */
export interface FriendStanding extends SeasonMember {
  /** By wins, and then points. Equals share a rank. */
  rank: number;
  /** Wins in a row, up to their latest match. */
  streak: number;
  bestStreak: number;
  /** By rival: the matches in which both were ranked. */
  headToHead: Partial<Record<string, { won: number; lost: number; drawn: number }>>;
}

/** One daily word in a club. No letter is ever in it. */
export interface DailyTable {
  day: string;
  language: Language;
  boards: BoardCount;
  /** `result` is null for a reader who has yet to play today's word. Otherwise the best is first. */
  entries: {
    memberId: string;
    result: { solved: boolean; guesses: number; rows: string[][] } | null;
  }[];
}

/** The page of a club of friends. */
export interface FriendsView extends ClubPage {
  /** The member whose key asked; null for the owner's token. */
  me: string | null;
  standings: FriendStanding[];
  /** The last seven days, newest first. */
  daily: DailyTable[];
  /** Those that are open, newest first. Each counts in the season once it closes. */
  challenges: { code: string; closesAt: number | null }[];
}

/** What a pupil sees of a class: their own results, and nobody else's. */
export interface OwnRecord {
  id: string;
  clubName: string;
  /** Under their short name. */
  member: SeasonMember;
  /** `results` holds theirs alone. */
  matches: SeasonMatch[];
  /** What they missed the last time that they met it, but for homework that is still open. */
  missedWords: ListedWord[];
  homework: (Omit<Homework, 'members'> & { status: HomeworkStatus })[];
}

/** What the owner hands out. `code` is for typing, and `memberKey` for a link's fragment. */
export interface Slips {
  slips: (Membership & { code: string })[];
}

/** A list that a club has played, under its room's label. */
export interface ClubList {
  name: string;
  language: Language;
  words: ListedWord[];
}

/** The names in a class list, and the lines that held none. Lines count from 1. */
export interface ParsedClassList {
  names: string[];
  skipped: { line: number; text: string; reason: ClassListSkip }[];
  /** A name that stands twice is kept twice, since two pupils can share one. */
  repeated: string[];
}

/** `title` is what stands above the names, header included. `other-sheet` gives a sheet's name. */
export type ClassListSkip = 'title' | 'no-name' | 'too-long' | 'too-many' | 'other-sheet';

/** Classes in order. Each pupil who has played weighs the same, so size is no advantage. */
export interface Championship {
  classes: {
    id: string;
    name: string;
    /** Null for a class that has not played. */
    rank: number | null;
    pupils: number;
    /** The mean of its pupils' grades. */
    grade: number | null;
    /** The mean of its pupils' points per word, which parts equal grades. */
    pointsPerWord: number;
    /** Those who have played, best first: a final takes them from the top. */
    best: (NamedMember & { grade: number })[];
  }[];
}

/** A final is a class of its own, with a team for each class and a lesson ready to play. */
export interface CreatedFinal extends CreatedClub {
  room: HostedRoom;
}
