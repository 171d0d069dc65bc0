import type { Accents } from './accents';
import { hasOwnClocks, hasTeacher, isPacedByGroup, type Kind } from './kinds';
import type { Language } from './languages';
import { LIMITS } from './limits';
import { hasOwnPace, type ModeName } from './modes';
import type { Strictness } from './strictness';
import type { SpectatorsSee } from './spectators-see';

export const BOARD_COUNTS = [1, 2, 4] as const;
export type BoardCount = (typeof BOARD_COUNTS)[number];

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A word of the host's or of a pack. */
export interface ListedWord {
  word: string;
  clue?: string;
  /** One emoji, shown large to those who cannot read a clue yet. */
  picture?: string;
}

/** A listed word alone: without the other fields of whatever holds it, or an empty clue or picture. */
export const toListedWord = ({ word, clue, picture }: ListedWord): ListedWord => ({
  word,
  ...(clue && { clue }),
  ...(picture && { picture }),
});

/** What anyone may know about a pack. Its words stay on the server. */
export interface PackInfo {
  id: string;
  language: Language;
  title: string;
  story: string;
  wordCount: number;
  /** The language of the title, the story and the clues. Where absent, it is that of the words. */
  clueLanguage?: Language;
}

/** The settings that everyone in a room may see. */
export interface PublicSettings {
  kind: Kind;
  /** The host's name for the room, such as "7º B". May be empty. */
  label: string;
  language: Language;
  length: number;
  boards: BoardCount;
  strictness: Strictness;
  /** With `count`, a letter in its place with another accent or cedilla is only near. */
  accents: Accents;
  mode: ModeName;
  /** In a sprint, the number of words in the sequence. */
  rounds: number;
  /** In a sprint, the one clock. */
  roundSeconds: number | null;
  countdownSeconds: number;
  /** The size of the host's list or of the pack; 0 when answers come from the dictionary. */
  wordCount: number;
  pack: PackInfo | null;
  shuffle: boolean;
  anyGuess: boolean;
  ownWords: boolean;
  /** Clues appear under a Caesar shift, whose key is shown at half time. */
  cipher: boolean;
  /** Each word comes with its first letter. */
  firstLetter: boolean;
  /** The pages read clues aloud. */
  readAloud: boolean;
  /** The teacher's screens say the word, which they alone are sent. */
  dictation: boolean;
  teams: number;
  /** By team. One that has none goes by its emblem. */
  teamNames: string[];
  /** Teams take turns on one board, typed by the host. */
  sharedBoard: boolean;
  /** Players get generated nicknames instead of the names they type. */
  nicknames: boolean;
  /** A name not made of known names shows to others as a nickname until the host approves it. */
  vetNames: boolean;
  maxPlayers: number;
  /** Above `colours`, friends who have solved a word also see their rivals' letters. */
  spectatorsSee: SpectatorsSee;
  /**
   * The room adapts to people who drop out: they sit rounds out, a round is held for one who has
   * guessed in it, a friend takes over from an absent host, and an outage pauses a class.
   */
  adaptivePace: boolean;
  /** When homework or a challenge closes, in milliseconds since 1970. */
  closesAt: number | null;
}

/** What a room has where its host says nothing. */
export const DEFAULT_SETTINGS: PublicSettings = {
  kind: 'friends',
  label: '',
  language: 'pt-BR',
  length: 5,
  boards: 1,
  strictness: 'free',
  accents: 'ignored',
  mode: 'race',
  rounds: 3,
  roundSeconds: 180,
  countdownSeconds: 3,
  wordCount: 0,
  pack: null,
  shuffle: false,
  anyGuess: false,
  ownWords: false,
  cipher: false,
  firstLetter: false,
  readAloud: false,
  dictation: false,
  teams: 0,
  teamNames: [],
  sharedBoard: false,
  nicknames: false,
  vetNames: false,
  maxPlayers: LIMITS.seats,
  spectatorsSee: 'colours',
  adaptivePace: false,
  closesAt: null,
};

const TRIES: Record<BoardCount, number> = { 1: 6, 2: 7, 4: 9 };

/** How many guesses a round allows. */
export const triesFor = (boards: BoardCount): number => TRIES[boards];

/** Whether each seat asks for the words one by one, whenever it likes, until the room closes. */
export const isOwnPaceMatch = ({ kind, rounds, closesAt }: PublicSettings): boolean =>
  hasOwnClocks(kind) && (rounds > 1 || closesAt !== null);

/** Whether everyone is on the same word at the same time, so that one screen can serve them all. */
export const playsOneWord = (settings: PublicSettings): boolean =>
  !settings.ownWords && !hasOwnPace(settings.mode) && !isOwnPaceMatch(settings);

export const MOST_GROUPS = 4;

/** How many groups play different words. A list is split so that no two groups share a word. */
export function groupCount({ ownWords, wordCount, rounds }: PublicSettings): number {
  if (!ownWords) return 1;
  return wordCount ? Math.min(MOST_GROUPS, Math.floor(wordCount / rounds)) : MOST_GROUPS;
}

/** Whether guesses go unchecked where the host says nothing: a teacher's words may be in no dictionary. */
export const takesAnyGuess = (kind: Kind, hasList: boolean): boolean => hasTeacher(kind) && hasList;

/** How long friends see a round's results before the next starts by itself. */
export const RESULTS_SECONDS = 15;

/** With `adaptivePace`, how long a round waits for a friend who has guessed in it and is gone. */
export const HOLD_SECONDS = 90;

/** How long a round stays open after a playing seat is removed, so that this can be undone. */
export const UNDO_SECONDS = 15;

/** The longest that a match can last, in seconds, without a teacher’s breaks. Null with no clock. */
export function longestMatchSeconds(settings: PublicSettings): number | null {
  const { kind, mode, rounds, roundSeconds, countdownSeconds } = settings;
  if (roundSeconds === null) return null;
  const clocks = hasOwnPace(mode) ? 1 : rounds;
  const breaks = isPacedByGroup(kind) ? (clocks - 1) * RESULTS_SECONDS : 0;
  return clocks * (countdownSeconds + roundSeconds) + breaks;
}
