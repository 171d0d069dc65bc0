import type { Logger } from 'pino';
import type { ServerLimits } from '../limits/server-limits';
import type { Secrets } from '../platform/secrets';
import type { Rooms } from '../rooms/rooms';
import type { Store } from '../store/store';
import { ClubAccess } from './club-access';
import { ClubKeys } from './club-keys';
import { ClubRooms } from './club-rooms';
import { Clubs } from './clubs';
import { Collector } from './collector';
import { Eraser } from './eraser';
import { KeepPlaying } from './keep-playing';

interface ClubsOptions {
  store: Pick<Store, 'log'>;
  rooms: Rooms;
  secrets: Secrets;
  limits: Pick<ServerLimits, 'clubRequests'>;
  logger: Logger;
  now: () => number;
}

/** The parts of this layer, each given those below it. */
export function startClubs({ store, rooms, secrets, limits, logger, now }: ClubsOptions) {
  const clubs = new Clubs({ store, logger, now });
  const keys = new ClubKeys(secrets);
  const collector = new Collector(clubs, rooms, now);
  const eraser = new Eraser(clubs, rooms, collector);
  const clubRooms = new ClubRooms(clubs, rooms, collector, keys, now);
  const keepPlaying = new KeepPlaying(clubs, keys, now);
  const limit = { rate: limits.clubRequests, now };
  const clubAccess = new ClubAccess(clubs, collector, eraser, keys, limit);
  return { clubs, keys, collector, eraser, clubRooms, keepPlaying, clubAccess };
}

export type ClubParts = ReturnType<typeof startClubs>;
