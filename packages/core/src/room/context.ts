import type { Language } from '../languages';
import type { ListedWord, PackInfo } from '../settings';

/** What the rules need to know about words and names. */
export interface Lexicon {
  /** The dictionary's spelling of a key, if it is a word. */
  spelling: (key: string, language: Language) => string | undefined;
  answers: (language: Language, length: number) => readonly string[];
  isRudeGuess: (key: string, language: Language) => boolean;
  /** Whether the names on one seat read as rude, alone or in a row, even if they may be real. */
  readRude: (names: readonly string[]) => boolean;
  /** Whether they are rude and cannot be real. */
  areRudeNames: (names: readonly string[]) => boolean;
  /** Whether a name is made of known given names and surnames. */
  isKnownName: (name: string) => boolean;
  nickname: (language: Language) => string;
  pack: (id: string) => { info: PackInfo; words: ListedWord[] } | undefined;
}

/** Who is around. Presence is not in the log. */
export interface Attendance {
  isConnected: (seat: string) => boolean;
  /** Connected, or in contact a moment ago, or within `graceMs` if that is given. */
  isPresent: (seat: string, graceMs?: number) => boolean;
  isHostPresent: () => boolean;
}

/** Everything from outside that a decision may depend on. */
export interface Context {
  now: number;
  lexicon: Lexicon;
  attendance: Attendance;
  randomInt: (below: number) => number;
  newReplayId: () => string;
}

/** Who sends a command. A spectator is neither. */
export interface Actor {
  seat: string | null;
  host: boolean;
}
