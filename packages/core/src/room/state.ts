import type { ClubKind } from '../club-kind';
import { hasTeacher } from '../kinds';
import { isIdlePhase } from '../permissions';
import { NO_SCORE, type Result, type Score } from '../points';
import type { PublicSettings } from '../settings';
import type { Misspelling } from '../views/spelling';
import type { Phase, Profile, SeatStatus } from '../views/view';
import type { DailyWords, HeldNames, FinalStandings, Puzzle, Row, Setup } from './events';

/** A place in the room. It lasts from match to match. */
export interface Seat {
  profile: Profile;
  /** Kept out of the profile, which everyone is sent. */
  held?: HeldNames;
  /** In a club's room. Kept out of the profile too. */
  members?: string[];
  status: SeatStatus;
  /** Null for a bot, and for a team on the shared board. */
  tokenHash: string | null;
  /** In the order of joining, from 0. */
  order: number;
  wins: number;
}

/** One seat's go at one round. */
export interface Play {
  round: number;
  puzzle: Puzzle;
  /** When the seat got the word, on the round's clock. */
  dealtMs: number;
  /** In a challenge of several words, the seats that had finished this one by then. */
  forerunners?: string[];
  rows: Row[];
  refused: string[];
  /** The places of the letters that the teacher has revealed to this seat. */
  shown?: readonly number[];
  /** Null while it is open, and for good if it was revealed so: its round was cut short. */
  result: Result | null;
  /** The clock closed it, so more time opens it again. */
  timedOut: boolean;
  revealed: boolean;
  /** The team that it counts for, fixed at the reveal. */
  team: number | undefined;
}

/** One seat's part in one match. */
export interface Scorecard {
  plays: Play[];
  /** The last of `plays`, if it belongs to the round at hand. */
  play: Play | null;
  score: Score;
  outAfter?: number;
  /** Time added to the round at hand for this seat alone. */
  extraMs: number;
}

/** The round at hand. In a sprint it spans the whole sequence of words. */
export interface Round {
  number: number;
  /** Moves later with each pause, so that `now - startsAt` is the time played. */
  startsAt: number;
  pausedAt: number | null;
  isOutage: boolean;
  addedMs: number;
  /** Until when, on the round's clock, the latest removal of a playing seat can be undone. */
  undoUntilMs: number | null;
  cipherKeyShown: boolean;
  /** The places of the letters that the teacher has revealed to all. */
  shown?: readonly number[];
  endCalled: 'round' | 'match' | null;
  nextAt: number | null;
  /** The seats that have yet to finish. */
  playing: Set<string>;
  /** The seats that have made no guess since they were dealt in: in a sprint, at any word. */
  yetToGuess: Set<string>;
  /** The seats that were away, each with the time at which it had been dealt the word. */
  sittingOut: Map<string, number>;
  anyFinished: boolean;
  /** The teacher's pick, after the reveal. */
  shownSpelling?: Misspelling;
}

/** A team's guess on the shared board. */
export interface Turn {
  round: number;
  seat: string;
  row: Row;
}

/** A series of rounds that ends in a podium. */
export interface Match {
  number: number;
  replayId: string;
  setup: Setup;
  startedAt: number;
  endedAt: number | null;
  phase: Exclude<Phase, 'lobby'>;
  firstRound: number;
  puzzles: Puzzle[][];
  round: Round;
  roundsEnded: number;
  cards: Map<string, Scorecard>;
  /** The groups that were dealt, by seat. */
  groups: Map<string, number>;
  /** Null until the match ends. */
  final: FinalStandings | null;
  /** The shared board's guesses, whose number says whose turn it is. */
  turns: Turn[];
  /** How often each spelling was refused. */
  refused: Map<string, number>;
}

/** An earlier match whose plays were left in the log. */
export type ShelvedMatch = Pick<Match, 'number' | 'replayId' | 'firstRound' | 'endedAt'>;

/** The club that a room's results go to. */
export interface ClubLink {
  id: string;
  kind: ClubKind;
  fromMatch: number;
  /** The room's size when it last noted that it owed nothing. */
  handedAt: number;
  /** The members whose names may be in the log. */
  everSeated: Set<string>;
}

/** All that a log says. It holds every secret: only the functions in `show/` send any of it out. */
export interface Room extends Setup {
  /** How many events have changed the public view. */
  version: number;
  /** The log's size, in events and listed words. */
  size: number;
  /** The time of the latest event. */
  lastEventAt: number;
  hostTokenHash: string;
  daily: DailyWords | null;
  club: ClubLink | null;
  locked: boolean;
  reactions: boolean;
  /** Spectators may cheer and pick. */
  crowd: boolean;
  seats: Map<string, Seat>;
  seatsByToken: Map<string, Seat>;
  bots: Seat[];
  ready: Set<string>;
  listKeys: Set<string>;
  acceptedKeys: Set<string>;
  /** How often each answer has been played here. */
  timesPlayed: Map<string, number>;
  highestRound: number;
  /** The latest is always whole. */
  matches: (Match | ShelvedMatch)[];
  /** Null in the lobby. */
  match: Match | null;
}

/** A value that the log's own order guarantees. Its absence means a damaged log or a bug. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`The room has no ${what}`);
  return value;
}

/** Short, since it travels with every row; in base 36 it also gives the order of joining. */
export const seatId = (order: number): string => (order + 1).toString(36);

export const seatOf = (room: Room, id: string): Seat => required(room.seats.get(id), 'such seat');

/** The names on a seat that everyone sees, its own first. */
export const shownNames = ({ profile }: Seat): string[] => [
  profile.name,
  ...(profile.partners ?? []),
];

/** The same as they were typed, which only the seat and the host may see. */
export const typedNames = (seat: Seat): string[] => seat.held?.names ?? shownNames(seat);

export const playOf = (match: Match, seat: string): Play =>
  required(match.cards.get(seat)?.play, 'such play');

export const isPerson = ({ tokenHash }: Seat): boolean => tokenHash !== null;

/** Whether a seat takes up a place in the room and in its team. */
export const holdsPlace = ({ status, profile }: Seat): boolean =>
  status !== 'removed' && !profile.left;

/** The seats that are neither waiting nor removed, in the order of joining. */
export const seated = (room: Room): Seat[] =>
  [...room.seats.values()].filter(({ status }) => status === 'seated');

export const phaseOf = ({ match }: Room): Phase => match?.phase ?? 'lobby';

export const isIdle = (room: Room): boolean => isIdlePhase(phaseOf(room));

/** Whether a round is being counted down to, or played. */
export const isRunning = ({ phase }: Match): boolean =>
  phase === 'countdown' || phase === 'playing';

/** Every seat with an open play, removed ones too. */
export const openSeats = (match: Match): string[] =>
  [...match.cards].flatMap(([seat, { play }]) => (play && !play.result ? seat : []));

export const lastRoundOf = (match: Match): number => match.firstRound + match.puzzles.length - 1;

export const scoreOf = (match: Match | null, seat: string): Score =>
  match?.cards.get(seat)?.score ?? NO_SCORE;

/** A teacher could know the answers, and so could a host who supplied them. */
export const hostKnowsAnswers = ({ kind, wordCount, pack }: PublicSettings): boolean =>
  hasTeacher(kind) || (wordCount > 0 && pack === null);

/** Whoever could know the answers plays unranked. */
export const knowsAnswers = ({ profile }: Seat, settings: PublicSettings): boolean =>
  profile.host === true && hostKnowsAnswers(settings);

/** The seats that a match ranks: those who played in it without knowing its answers. */
export const rankedSeats = (room: Room, match: Match): Seat[] =>
  seated(room).filter((seat) => isRanked(seat, match));

export const isRanked = (seat: Seat, match: Match): boolean =>
  !knowsAnswers(seat, match.setup.settings) &&
  Boolean(match.cards.get(seat.profile.id)?.plays.length);
