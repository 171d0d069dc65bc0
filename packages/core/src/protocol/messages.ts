import type { Result } from '../points';
import type { BoardCount } from '../settings';
import type {
  Crowd,
  Glimpse,
  HostView,
  OwnRow,
  Phase,
  PlayerView,
  RoomInfo,
  RoomView,
  SeatView,
} from '../views/view';
import type { Ack } from './acks';

/** The handshake's `protocol`. */
export const PROTOCOL = 1;

/**
 * A guess as others see it: a tuple, since it is most of the traffic. Several boards' marks are
 * joined by commas. The row that finishes a round adds its points and time.
 */
export type RowChange =
  | [playerId: string, marks: string]
  | [playerId: string, marks: string, points: number, timeMs: number];

/** One change to the public view. Clients skip kinds that they do not know. */
export type Change =
  | RowChange
  | { kind: 'room'; room: Omit<RoomInfo, 'settings'> & Partial<RoomInfo> }
  | { kind: 'player'; player: PlayerView }
  | { kind: 'player-left'; playerId: string }
  | { kind: 'players'; players: PlayerView[] }
  | { kind: 'ready'; playerId: string }
  | { kind: 'cleared' }
  | { kind: 'dealt'; round: number; playerId?: string }
  | { kind: 'closed'; results: [playerId: string, points: number, timeMs: number][] }
  | { kind: 'revealed'; words: Record<string, (string | null)[]> };

/** The changes that take a view from one version to another. */
export interface Update {
  from: number;
  to: number;
  changes: Change[];
}

/** A change in fewer bytes: a run of rows as text, a reveal's spellings joined, or a part of the room. */
export type LeanChange =
  | string
  | Exclude<Change, RowChange>
  | { kind: 'spelt'; words: Record<string, string> }
  | { kind: 'room-part'; room: Partial<RoomInfo>; unset?: string[] };

/** An update, for a connection that asked for `lean`. */
export type LeanUpdate = [from: number, to: number, ...changes: LeanChange[]];

/** A seat's new row, where nothing else in its view has changed. */
export interface AddedRow extends OwnRow {
  result?: Result;
}

/** Replaces a part of the view that is not public. */
export interface PrivateMessage {
  /** In place of `me`, for a connection that asked for `lean`. */
  row?: AddedRow;
  me?: SeatView;
  host?: HostView;
  /** When set, this belongs with the update that reaches that version, which follows at once. */
  version?: number;
}

/** Who is connected. It is not in the log, so it has no version. */
export interface Presence {
  /** Players with no connection. */
  away: string[];
  /** The host has been gone long enough for a friend to start the match. */
  hostAway: boolean;
  /** With `adaptivePace`, the player who holds the host's controls while the host is away. */
  deputy?: string;
  spectators: number;
  /** The server cannot reach its store. */
  unavailable?: true;
}

/** The whole view, and at its top level what a simple program needs in order to guess. */
export interface Snapshot extends RoomView {
  serverTime: number;
  presence: Presence;
  phase: Phase;
  round: number;
  length: number;
  boards: BoardCount;
  rows: OwnRow[];
}

export const REACTIONS = ['clap', 'wow', 'laugh', 'fire', 'think', 'heart'] as const;
export type ReactionName = (typeof REACTIONS)[number];

/** A preset reaction from a player. */
export interface Reaction {
  playerId: string;
  reaction: ReactionName;
}

/** How many spectators have sent each reaction, since the last such message. */
export type Cheers = Partial<Record<ReactionName, number>>;

/** Why the server ends a connection for good. */
export type ClosedCode = 'room-not-found' | 'seat-moved';

/** What the server emits. */
export interface ServerMessages {
  snapshot: (snapshot: Snapshot) => void;
  update: (update: Update) => void;
  u: (...update: LeanUpdate) => void;
  private: (message: PrivateMessage) => void;
  presence: (presence: Presence) => void;
  reaction: (reaction: Reaction) => void;
  /** Those that have changed, by player. They are outside the log, so they have no version. */
  glimpses: (glimpses: Record<string, Glimpse>) => void;
  crowd: (crowd: Crowd) => void;
  cheers: (cheers: Cheers) => void;
  closed: (reason: { code: ClosedCode }) => void;
  /** The refusal of a message that came with no acknowledgement callback. */
  refused: (refusal: { code: 'bad-request' }) => void;
}

/** What a client emits. */
export interface ClientMessages {
  command: (command: unknown, acknowledge: (ack: Ack) => void) => void;
  /** Asks for a fresh snapshot. */
  resync: () => void;
  /** Asks for the server's clock. */
  time: (answer: (serverTime: number) => void) => void;
}
