import { LIMITS } from './limits';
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

/** A line, or one word of a line that holds several, that is not in the list. Lines count from 1. */
export interface SkippedLine {
  line: number;
  text: string;
  reason: SkipReason;
}

/** What was understood of a file or of pasted text. */
export interface ParsedWordList {
  entries: WordListEntry[];
  skipped: SkippedLine[];
  /** How many more lines were left out, when there are too many to list. */
  moreSkipped?: number;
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
