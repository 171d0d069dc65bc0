import type { Router } from 'express';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits } from '../../limits/address-limits';
import type { Press } from '../../rooms/press';
import type { RoomAccess } from '../../rooms/room-access';
import { clubFileRoutes, type clubReaders } from './file-routes';
import { finalRoutes } from './final-routes';
import { memberRoutes } from './member-routes';
import { ownerRoutes } from './owner-routes';
import { clubRoomRoutes } from './room-routes';
import { seasonRoutes } from './season-routes';

interface Surroundings {
  access: RoomAccess;
  addresses: AddressLimits;
  readers: ReturnType<typeof clubReaders>;
  press: Press;
  now: () => number;
  timeZone: string;
}

/** Every route of classes and clubs of friends. */
export const clubRoutes = (
  parts: ClubParts,
  { access, addresses, readers, press, now, timeZone }: Surroundings,
): Router[] => [
  ownerRoutes(parts, addresses),
  seasonRoutes(parts, press, { now, timeZone }),
  memberRoutes(parts, access, addresses),
  clubRoomRoutes(parts, access, addresses),
  clubFileRoutes(parts, readers, addresses),
  finalRoutes(parts, addresses, now),
];
