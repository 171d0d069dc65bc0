import { comparedLetters, type Accents } from './accents';
import type { Language } from './languages';
import { toKey, toSpelling } from './letters';
import { LIMITS } from './limits';
import type { Doubt, ListGrid, ListReading } from './list-reading';
import type { ListedWord } from './settings';

/** What a file of words may hold: what a room takes, within a size. */
export const WORD_LIST_LIMITS = {
  entries: LIMITS.listWords,
  minLetters: LIMITS.shortestWord,
  maxLetters: LIMITS.longestWord,
  clueLength: LIMITS.clueLength,
  fileBytes: 2 * 1024 * 1024,
  unpackedBytes: 20 * 1024 * 1024,
} as const;

/** A word in its spelling, with its clue as typed. */
export type WordListEntry = ListedWord;

/** Why a line was left out. `other-sheet` stands for a whole sheet, and its text is the sheet's name. */
export const SKIP_REASONS = [
  'title',
  'header',
  'no-word',
  'not-letters',
  'too-short',
  'too-long',
  'clue-too-long',
  'duplicate',
  'too-many',
  'other-sheet',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** A word that can be played: its spelling, and the key by which it is compared. */
export interface PlayableWord {
  word: string;
  key: string;
}

export type WordProblem = Extract<SkipReason, 'not-letters' | 'too-short' | 'too-long'>;

/** Why a room cannot have this key as an answer, if it cannot. */
export function keyProblem(key: string | null): WordProblem | null {
  if (key === null) return 'not-letters';
  if (key.length < LIMITS.shortestWord) return 'too-short';
  return key.length > LIMITS.longestWord ? 'too-long' : null;
}

/** A typed word, or why it cannot be played. Two hyphens together are a dash, and no part of one. */
export function readWord(text: string, language: Language): PlayableWord | { reason: WordProblem } {
  const word = toSpelling(text);
  const key = toKey(word, language);
  if (key === null || word.includes('--')) return { reason: 'not-letters' };
  const reason = keyProblem(key);
  return reason ? { reason } : { word, key };
}

/**
 * Checks a list's entries in their order: each call gives an entry, or why the list cannot take it.
 * Where accents count, "vovô" is no duplicate of "vovó".
 */
export function entryChecker(language: Language, accents: Accents = 'ignored') {
  const keys = new Set<string | null>();
  return (text: string, clue = ''): WordListEntry | { reason: SkipReason } => {
    if (text.trim() === '') return { reason: 'no-word' };
    const read = readWord(text, language);
    if ('reason' in read) return read;
    if (clue.length > WORD_LIST_LIMITS.clueLength) return { reason: 'clue-too-long' };
    const key = comparedLetters(read.word, { language, accents });
    if (keys.has(key)) return { reason: 'duplicate' };
    if (keys.size === WORD_LIST_LIMITS.entries) return { reason: 'too-many' };
    keys.add(key);
    return clue ? { word: read.word, clue } : { word: read.word };
  };
}

/** A line, or one word of a line that holds several, that is not in the list. Lines count from 1. */
export interface SkippedLine {
  line: number;
  /** Where it ends, if it takes several lines. */
  lastLine?: number;
  text: string;
  reason: SkipReason;
  /** The word and clue that could not be taken as they are. */
  asRead?: { word: string; clue: string };
}

/** What was understood of a file or of pasted text. */
export interface ParsedWordList {
  entries: WordListEntry[];
  /** The first and last line of each entry. */
  entryLines: [number, number][];
  skipped: SkippedLine[];
  /** How many more lines were left out, when there are too many to list. */
  moreSkipped?: number;
  /** Empty for a list that can be read in only one way. */
  doubts: Doubt[];
  /** The choices that were made, and what else there is to choose. Absent when there was nothing to read. */
  reading?: ListReading;
  grid?: ListGrid;
}

/** The playable words of a text, the most frequent first. */
export interface TextWords {
  words: { word: string; count: number }[];
}

/** What an unreadable file is. `xls` also stands for doc and password-protected Office files. */
export type UnreadableCause =
  'pdf' | 'docx' | 'xls' | 'opendocument' | 'rtf' | 'damaged' | 'binary';

/** Why a whole file was refused. `limit` is in bytes. */
export type WordListRefusal =
  | { code: 'file-too-large'; message: string; limit: number; unpacked: boolean }
  | { code: 'unreadable-file'; message: string; cause: UnreadableCause };
