import type { Language } from '../languages';
import type { ClubKind, ClubList, NamedMember } from '../protocol/clubs';
import type { BoardCount, ListedWord } from '../settings';

/** The version of a club's stored format, and of its file. */
export const CLUB_FORMAT = 1;

/** A word that a seat was dealt: the tries that it took, or 0 if it was missed. */
export type WordResult = [word: string, tries: number, ...misspellings: string[]];

/** How one seat did in one match. A guest's has no members, and the owner can give it some. */
export interface SeatResult {
  members: string[];
  words: WordResult[];
  points: number;
  rank: number | null;
  won: boolean;
  /** It has been through every word. */
  done: boolean;
}

/** What a club keeps of a match, apart from its seats. It holds no name. */
export interface MatchHeading {
  code: string;
  match: number;
  label: string;
  language: Language;
  startedAt: number;
  finished: boolean;
  ownPace: boolean;
  accentsCount?: boolean;
  firstLetter?: boolean;
  readAloud?: boolean;
  dictation?: boolean;
  /** Those that have been revealed. */
  words: ListedWord[];
  /** The id of the lesson in whose column it stands. */
  makeUpFor?: string;
}

/** What can change about a room after it is listed. */
export interface RoomNotes {
  label: string;
  closesAt: number | null;
  closed: boolean;
}

/** One member's daily word, as marks by row and then by board. */
export interface DailyResult {
  day: string;
  language: Language;
  boards: BoardCount;
  rows: string[][];
}

/** What a club's log stores. Only `members-added` and `member-renamed` hold a person's name. */
export type ClubEvent =
  | {
      type: 'created';
      format: number;
      kind: ClubKind;
      name: string;
      ownerTokenHash: string;
      startedAt: number;
      /** The seat that made the club out of its room. */
      founder?: string;
    }
  | { type: 'renamed'; name: string }
  /** Only puts off the club's expiry. */
  | { type: 'used' }
  /** `seat` is where a member sat, as `CODE:SEAT`, when the club took them in. */
  | { type: 'members-added'; members: (NamedMember & { seat?: string })[] }
  /** A device has the member's key, so nobody else may join under that name. */
  | { type: 'member-claimed'; member: string }
  | { type: 'member-renamed'; member: string; name: string }
  | { type: 'members-merged'; member: string; into: string }
  | { type: 'code-reissued'; member: string }
  /** A tombstone, with the ids that were merged into the member. The names go next. */
  | { type: 'members-erased'; members: string[] }
  | { type: 'erasure-finished'; members: string[] }
  | { type: 'teams-set'; teams: { name: string; memberIds: string[] }[] }
  | ({ type: 'room-listed'; code: string; ownPace: boolean; makeUpFor?: string } & RoomNotes)
  /** The club has all that the room held when its log had the size `version`. */
  | ({ type: 'room-collected'; code: string; version: number } & RoomNotes)
  | { type: 'room-gone'; code: string }
  /** Has only the seats that have changed, with null for one that no longer counts. */
  | { type: 'result-recorded'; heading: MatchHeading; seats: Record<string, SeatResult | null> }
  /** For a room that is gone. One that is not hands over the correction itself. */
  | { type: 'seat-assigned'; code: string; seat: string; members: string[] }
  | { type: 'left-out'; match: string; leftOut: boolean }
  | { type: 'struck'; match: string; member: string; struck: boolean }
  | { type: 'list-kept'; list: ClubList }
  | { type: 'season-started'; startedAt: number }
  | ({ type: 'daily-played'; member: string } & DailyResult)
  /** `members` pairs each one's id here with their id in the final, which an erasure follows. */
  | { type: 'final-made'; club: string; members: [string, string][] };

export type ClubEventOf<Type extends ClubEvent['type']> = Extract<ClubEvent, { type: Type }>;
