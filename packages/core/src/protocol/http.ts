import type { PublicSettings } from '../settings';
import type { Phase, RoomView } from '../views/view';
import type { RoomClub } from './clubs';
import type { Change } from './messages';

export type * from './story';

/** The reply to `POST /api/v1/rooms`. */
export interface CreatedRoom {
  code: string;
  hostToken: string;
}

/** The reply to `POST /api/v1/rooms/:code/seats`. */
export interface TakenSeat {
  playerId: string;
  token: string;
}

/** The reply to `GET /api/v1/rooms/:code`: enough to ask "play or watch?". */
export interface RoomPreview {
  settings: PublicSettings;
  phase: Phase;
  players: number;
  locked: boolean;
  /** Whoever joins now has missed too much to compete, and plays this match for no points. */
  tooLate: boolean;
  /** Set in a room whose results go to a club. */
  club?: RoomClub;
}

/** The reply to `GET /api/v1/server`. */
export interface ServerInfo {
  /** Addresses at which other devices can reach this server, the likeliest first. */
  origins: string[];
  /** The server has no public address, so links work only on its network. */
  localOnly: boolean;
  /** Some device other than its own computer has reached it since it started. */
  reached: boolean;
  keepDays: number;
  /** The daily word's date, as YYYY-MM-DD. */
  today: string;
  /** When that date turns. */
  tomorrowAt: number;
}

/** The reply to `GET /api/v1/replays/:id`: a spectator's view, and all that happened to it. */
export interface Replay {
  start: RoomView;
  steps: { at: number; changes: Change[] }[];
  /** How many players were left out, since a very large match is replayed with its leaders alone. */
  omitted: number;
}
