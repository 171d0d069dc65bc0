import type { Gap } from '../letters';
import type { Result, Score } from '../points';
import type { ClubKind } from '../club-kind';
import type { BotLevel, ListedWord, PublicSettings } from '../settings';
import type { Band } from './glimpse';
import type { CountedMisspelling, Misspelling } from './spelling';

/** `results` stands between two rounds; after the last comes `finished`. */
export type Phase = 'lobby' | 'countdown' | 'playing' | 'results' | 'finished';

/** A letter of the answer, as it is spelled. `at` counts the tiles from 0. */
export interface GivenLetter {
  at: number;
  letter: string;
}

/** What may be known of a word while it is being played. */
export interface Prompt {
  length: number;
  gaps: Gap[];
  /** The clues that the boards have, shifted if the room uses a cipher. */
  clues: string[];
  /** The cipher's shift, from half time on. */
  cipherKey?: number;
  /** The boards' emoji. Under a cipher, they come with its key. */
  pictures?: string[];
  /** The first letter, if the room gives it, and those that the teacher has revealed. */
  letters?: GivenLetter[];
}

/** A round's word, or one group's, once nobody can still play it. */
export interface RevealedWord {
  round: number;
  /** One per board. */
  answers: string[];
  clues: string[];
  pictures?: string[];
  playedBy: number;
  solvedBy: number;
  /** The round was cut short: the counts are of those who had finished it. */
  interrupted?: true;
}

/** The one board on which teams take turns. Its letters are typed in front of everyone. */
export interface SharedBoard {
  /** The player, which stands for a team, who guesses next. */
  turn: string;
  /** `word` is null where it is rude. */
  rows: { playerId: string; word: string | null; marks: string }[];
}

/** The room as everyone sees it. Times are the server's, in milliseconds. */
export interface RoomInfo {
  settings: PublicSettings;
  phase: Phase;
  /** Counts from 1; 0 before the first match. */
  match: number;
  /** Goes on counting in a rematch: a match runs from `firstRound` to `lastRound`. */
  round: number;
  firstRound: number;
  lastRound: number;
  /** Has no clue where seats play different words. */
  prompt: Prompt;
  /** When the countdown ends. */
  startsAt: number | null;
  deadline: number | null;
  /** While paused, clocks stand at this time and boards are covered. */
  pausedAt: number | null;
  /** The pause is the room's own, because it found its deadline long past. */
  outage?: true;
  /** A playing seat was removed, and until then the round stays open for that to be undone. */
  undoUntil?: number;
  /** When the next round starts by itself. */
  nextAt: number | null;
  locked: boolean;
  reactions: boolean;
  /** Spectators may cheer, and pick each round's winner. */
  crowd?: true;
  /** The words of the round that has just ended. */
  reveal: RevealedWord[];
  /** A wrong spelling of one of them that the teacher has put on the projector. */
  shownSpelling?: Misspelling;
  /** By team, over the rounds that have ended and the seats that are there; fixed at the end. */
  teamPoints: number[];
  sharedBoard: SharedBoard | null;
  /** A daily room's date, as YYYY-MM-DD. */
  day: string | null;
  /** Set in a room whose results go to a club. Its id is in the room's preview, and in no replay. */
  club?: ClubKind;
}

/** Who sits on a seat. */
export interface Profile {
  id: string;
  /** Unique in the room. */
  name: string;
  /** Up to two more people at the same device. */
  partners?: string[];
  /** Counts from 0. */
  team?: number;
  bot?: BotLevel;
  /** The host's own seat. */
  host?: boolean;
  /** A second seat from one browser. */
  spare?: boolean;
  /** Sits rounds out. */
  watching?: boolean;
  /** Has left the room. Such a seat is shown only with a match that it played in. */
  left?: boolean;
}

/** Where a seat ended a match, and for which team. Nothing that happens later changes it. */
export interface Place {
  rank: number;
  team?: number;
}

/** A seat as opponents and spectators see it: marks, and no letters before the reveal. */
export interface PlayerView extends Profile {
  /** Could know the answers. */
  unranked?: boolean;
  /** Ready for the next round or, once the match is over, asking for a rematch. */
  ready?: boolean;
  /** Matches won in this room. */
  wins?: number;
  outAfter?: number;
  /** Set once the match has ended, for those whom it ranks. */
  place?: Place;
  /** Includes `result`. */
  score: Score;
  /** The round that `rows` belong to; absent when this seat is not in it. */
  round?: number;
  /** Marks by row and then by board, empty for a board solved earlier. */
  rows: string[][];
  /** Set once this seat has finished the round. A round that is cut short leaves it unset. */
  result?: Result;
  /** After the reveal, each row's spelling, or null where it is rude or, in a class, not a known word. */
  words?: (string | null)[];
}

/** One of a seat's own guesses. */
export interface OwnRow {
  word: string;
  marks: string[];
}

/** One of a seat's own rounds, after the reveal. */
export interface PlayedRound {
  round: number;
  answers: string[];
  rows: OwnRow[];
  result: Result;
}

/** How an earlier player did on a word. Times count from when they were dealt it. */
export interface RecordedRun {
  playerId: string;
  /** Their score before this word. */
  score: Score;
  rows: { marks: string[]; ms: number }[];
  result: Result;
}

/** `waiting` is a latecomer whom the teacher has yet to admit. */
export type SeatStatus = 'waiting' | 'seated' | 'removed';

/** What only one seat sees. */
export interface SeatView {
  playerId: string;
  /** As others see it. */
  name: string;
  /** The seat's names as typed, while they wait for the host's approval. */
  heldNames?: string[];
  status: SeatStatus;
  /** The seat has left the room, and `rejoin` takes it back. */
  left?: true;
  /** The round that this seat is playing or has just played. */
  play: {
    round: number;
    prompt: Prompt;
    rows: OwnRow[];
    /** Includes any time added for this seat alone. */
    deadline: number | null;
    result: Result | null;
    /** In a challenge of several words: when this one was dealt, and who had played it by then. */
    race?: { startedAt: number; runs: RecordedRun[] };
  } | null;
  /** Between two words of homework, the finished ones. At closing they move to `history`. */
  sealed?: Omit<PlayedRound, 'answers'>[];
  /** This match's revealed rounds. Empty while the seat's round is on. */
  history: PlayedRound[];
  /** Opens the finished match's replay. */
  replayId: string | null;
}

/** How far one seat has got with its homework. */
export interface Progress extends Profile {
  /** How many words it has finished. */
  words: number;
  score: Score;
}

/** What a classroom's host alone may see. */
export interface TeacherView {
  list: ListedWord[];
  /** The answers in play, by group and then by board. */
  answers: string[][];
  /** Each seat's group, where there are several. */
  groups?: Record<string, number>;
  /** Spellings refused in this match, most tried first. */
  refused: { word: string; count: number }[];
  waiting: Profile[];
  /** The guesses that the last reveal did not spell out, if there were any. */
  hidden?: { playerId: string; words: string[] }[];
  /** The commonest wrong spellings of the words just revealed, if there were any. */
  misspellings?: CountedMisspelling[];
  /** In homework, where `players` is empty: every seat. */
  progress?: Progress[];
}

/** A seat whose names wait for the host's approval. */
export interface HeldSeat {
  playerId: string;
  /** The name that others see meanwhile. */
  nickname: string;
  /** As typed: the seat's own, and then its partners'. */
  names: string[];
  /** The filter reads them as rude. */
  rude?: true;
}

/** What only the holder of the host token sees. */
export interface HostView {
  removed: Profile[];
  /** Absent when no name waits. */
  held?: HeldSeat[];
  replayId: string | null;
  /** Null outside a classroom, where the host plays too. */
  teacher: TeacherView | null;
}

/** What some connections see of a seat's word beyond its marks, as `spectatorsSee` allows. */
export interface Glimpse {
  /** The round that it is of. Once the seat is in another, it is out of date. */
  round: number;
  /** The words left after each row, by board. Counting takes a moment, so it may be a row behind. */
  left?: Band[][];
  /** Each row's spelling, or null where a reveal would not spell it either. */
  words?: (string | null)[];
  /** In a sprint, the guess that solved the word before, whose board cleared as it landed. */
  solvedWith?: string | null;
  /** In a sprint, once every seat has reached the word. */
  prompt?: Prompt;
}

/** What the spectators make of the match. It is not in the log. */
export interface Crowd {
  /** The round that `picks` are for. */
  round: number;
  /** How many spectators have picked each player. */
  picks: Record<string, number>;
  /** Who won each of this match's rounds that have ended, by round. */
  winners: Record<number, string[]>;
}

/** Everything that one connection may see. */
export interface RoomView {
  version: number;
  room: RoomInfo;
  /** In the order in which they joined. */
  players: PlayerView[];
  me: SeatView | null;
  host: HostView | null;
  /** By player. Absent until there is one to show. */
  glimpses?: Record<string, Glimpse>;
  /** For a connection with no seat, while there is a match and the crowd may take part. */
  crowd?: Crowd;
}
