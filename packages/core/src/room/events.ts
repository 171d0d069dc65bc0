import type { ClubKind } from '../club-kind';
import type { Result } from '../points';
import type { ListedWord, PublicSettings } from '../settings';
import type { Misspelling } from '../views/spelling';
import type { Place, Profile, SeatStatus } from '../views/view';

/** The version of the stored format. Each log states it in its first event. */
export const FORMAT = 2;

/** What one group of seats has to find in one round. */
export interface Puzzle {
  /** Spellings, one per board. */
  answers: string[];
  keys: string[];
  clues: string[];
  /** Absent where no board has one. */
  pictures?: string[];
  /** The Caesar shift of the clues. */
  shift?: number;
}

/** In a log, a clue may be given by its word's place in the room's list. */
export type StoredPuzzle = Omit<Puzzle, 'clues'> & { clues: (string | number)[] };

/** An accepted guess. */
export interface Row {
  key: string;
  word: string;
  marks: string[];
  /** When it was made, on the round's clock. */
  ms: number;
  rude?: true;
  /** A pupil's guess that no dictionary or list vouches for, which shared screens do not spell. */
  unvouched?: true;
}

/** What was typed for a seat that shows a nickname until the host approves. */
export interface HeldNames {
  /** The seat's own name, and then its partners'. */
  names: string[];
  rude?: true;
  /** The host has chosen to keep the nickname. */
  declined?: true;
}

/** A room's settings, with the list of words kept apart from what everyone may see. */
export interface Setup {
  settings: PublicSettings;
  list: ListedWord[];
}

/** The words of one date, by board. */
export interface DailyWords {
  day: string;
  answers: string[];
}

/** How a match ended, for good. */
export interface FinalStandings {
  /** By seat. */
  places: Record<string, Place>;
  teamPoints: number[];
}

/**
 * What a log stores. Events record outcomes, so reading one needs no clock, dictionary or scoring
 * rule. Once released, an event and its fields stay readable for good.
 */
export type RoomEvent =
  | ({ type: 'created'; format: number; hostTokenHash: string; daily?: DailyWords } & Setup)
  /** The settings that change, and the words between so many `kept` at the list's start and end. */
  | {
      type: 'configured';
      settings: Partial<PublicSettings>;
      list: ListedWord[];
      kept?: [first: number, last: number];
    }
  | { type: 'locked'; locked: boolean }
  | { type: 'reactions-allowed'; allowed: boolean }
  | { type: 'crowd-allowed'; allowed: boolean }
  | { type: 'word-accepted'; key: string }
  | {
      type: 'seat-taken';
      profile: Profile;
      status: SeatStatus;
      tokenHash?: string;
      held?: HeldNames;
    }
  /** A `held` of null lets go of what was held. */
  | {
      type: 'seat-changed';
      seat: string;
      change: Partial<Omit<Profile, 'id'>>;
      held?: HeldNames | null;
    }
  | { type: 'seat-status'; seat: string; status: SeatStatus }
  | { type: 'seat-moved'; seat: string; tokenHash: string }
  /** The club gets the results of the matches from `fromMatch` on. */
  | { type: 'club-joined'; id: string; kind: ClubKind; fromMatch: number }
  /** The club's members who are on a seat, in the order of its names. */
  | { type: 'seat-assigned'; seat: string; members: string[] }
  /** The club has all that came before, so the room may expire. */
  | { type: 'handed-over' }
  | { type: 'teams-dealt'; teams: Record<string, number> }
  | { type: 'seat-ready'; seat: string }
  | { type: 'seat-unready'; seat: string }
  /** `puzzles` are by round and then by group. */
  | { type: 'match-started'; firstRound: number; puzzles: StoredPuzzle[][]; replayId: string }
  | { type: 'groups-dealt'; groups: Record<string, number> }
  | { type: 'round-started'; round: number; startsAt: number }
  | { type: 'round-opened' }
  | { type: 'dealt'; seat: string; round: number; ms: number }
  /** Takes back the word of seats that have made no guess at it. */
  | { type: 'sat-out'; seats: string[] }
  | { type: 'guessed'; seat: string; row: Row; result?: Result }
  | { type: 'guess-refused'; seat: string; word: string }
  | { type: 'plays-closed'; results: Record<string, Result>; timedOut?: true }
  | { type: 'plays-reopened'; seats: string[] }
  /** With `since`, the room paused itself, and its clock stands at that earlier time. */
  | { type: 'paused'; since?: number }
  | { type: 'resumed' }
  | { type: 'time-added'; ms: number; seat?: string }
  | { type: 'closing-moved'; closesAt: number }
  | { type: 'cipher-key-shown' }
  /** The place that each seat is given and, with `forAll`, that shared screens and latecomers are. */
  | { type: 'letter-revealed'; places: Record<string, number>; forAll?: number }
  | { type: 'end-called'; of: 'round' | 'match' }
  | { type: 'put-out'; seats: string[]; round: number }
  /** A play that is still open was cut short, and never gets a result. */
  | { type: 'round-ended'; nextAt: number | null; last: boolean }
  /** Null takes it off the projector. */
  | { type: 'spelling-shown'; spelling: Misspelling | null }
  | { type: 'match-ended'; winners: string[]; final: FinalStandings };

export type EventOf<Type extends RoomEvent['type']> = Extract<RoomEvent, { type: Type }>;
