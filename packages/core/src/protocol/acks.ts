import type { Hint } from '../strictness';

/** Why two settings cannot go together. */
export type Conflict =
  | 'boards-need-race'
  | 'boards-need-free-play'
  | 'boards-with-own-words'
  | 'boards-need-like-words'
  | 'own-words-need-more-words'
  | 'repeated-word'
  | 'sprint-needs-clock'
  | 'cipher-needs-clues'
  | 'cipher-needs-clock'
  | 'cipher-read-aloud'
  | 'first-letter-needs-one-board'
  | 'dictation-needs-lesson'
  | 'dictation-needs-one-word'
  | 'shared-board-needs-teams'
  | 'shared-board-needs-plain-race'
  | 'challenge-needs-one-word'
  | 'daily-is-fixed'
  | 'needs-shared-clock'
  | 'bad-closing-time'
  | 'homework-has-no-clock'
  | 'pack-with-words'
  | 'unknown-pack'
  | 'kind-is-fixed';

/** The refusals that need no details. */
export type PlainCode =
  | 'not-a-word'
  | 'already-guessed'
  | 'round-closed'
  | 'paused'
  | 'wrong-phase'
  | 'no-players'
  | 'no-letter-left'
  | 'unknown-player'
  | 'rude-name'
  | 'room-full'
  | 'room-locked'
  | 'room-exhausted'
  | 'room-not-found'
  | 'room-damaged'
  | 'room-too-new'
  | 'club-not-found'
  | 'club-full'
  | 'club-damaged'
  | 'club-too-new'
  | 'unknown-member'
  | 'name-taken'
  | 'wrong-member-code'
  | 'not-invited'
  | 'desk-full'
  | 'no-space'
  | 'not-found'
  | 'too-large'
  | 'id-reused'
  | 'forbidden'
  | 'server-fault'
  | 'rate-limited'
  | 'unavailable';

/** An expected "no". Clients translate the code. */
export type Refusal =
  | { code: PlainCode }
  /** The server is there, and the work is waiting for its turn. */
  | { code: 'unavailable'; busy: true }
  | { code: 'bad-request'; message?: string }
  | { code: 'bad-settings'; conflict: Conflict; message: string }
  | { code: 'bad-word'; word: string }
  | { code: 'wrong-length'; length: number }
  | { code: 'breaks-hint'; hint: Hint };

export type RefusalCode = Refusal['code'];

/** A refusal, as a result. */
export interface Refused {
  ok: false;
  error: Refusal;
}

/** Either what was asked for or why not. */
export type Outcome<Value = object> = ({ ok: true } & Value) | Refused;

/** A refusal as a result; a plain one is given by its code. */
export const refuse = (error: PlainCode | Refusal): Refused => ({
  ok: false,
  error: typeof error === 'string' ? { code: error } : error,
});

/** What an accepted guess returns. `row` counts from 0, and `marks` has a string per board. */
export interface GuessReply {
  row: number;
  word: string;
  marks: string[];
}

/** What a command can return: a guess its row, `add-bot` its player, `move-seat` a new token. */
export type Reply = Partial<GuessReply & { playerId: string; token: string }>;

/** A command's acknowledgement. */
export type Ack = Outcome<Reply>;
