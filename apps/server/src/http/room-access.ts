import type { Actor, Room, Seat } from '@letreiro/core/room';
import type { Request, RequestHandler, Response } from 'express';
import { findRoom } from '../limits/find-room';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import { hashToken } from '../rooms/secrets';
import { sendRefusal } from './errors';

type RoomRequest = Request<{ code: string }>;
type RoomHandler = (
  live: LiveRoom,
  request: RoomRequest,
  response: Response,
) => Promise<void> | void;

const bearerHash = (request: RoomRequest): string =>
  hashToken(/^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '');

/** The seat whose token a request carries, if any. */
export const seatOfRequest = ({ room }: LiveRoom, request: RoomRequest): Seat | undefined =>
  room.seatsByToken.get(bearerHash(request));

function bearerOf(room: Room, request: RoomRequest): Actor | null {
  const hash = bearerHash(request);
  if (hash === room.hostTokenHash) return { seat: null, host: true };
  const seat = room.seatsByToken.get(hash);
  return seat ? { seat: seat.profile.id, host: false } : null;
}

/** A route about the room named by `:code`, within the limits of the address and of its token. */
export const inRoom =
  (rooms: Rooms, handle: RoomHandler): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const { guards } = rooms.services;
    const visitor = guards.addresses.visitor(request);
    const holdsToken = (room: Room) => bearerOf(room, request) !== null;
    const opened = await findRoom(rooms, visitor, request.params.code, holdsToken);
    if (!opened.ok) {
      sendRefusal(response, opened.error);
      return;
    }
    const { live } = opened;
    const bearer = bearerOf(live.room, request);
    if (bearer && !guards.of(live).of(bearer).requests.take()) {
      sendRefusal(response, 'rate-limited');
      return;
    }
    await handle(live, request, response);
  };

/** A route for the room's host alone. */
export const asHost = (rooms: Rooms, handle: RoomHandler) =>
  inRoom(rooms, (live, request, response) =>
    bearerOf(live.room, request)?.host
      ? handle(live, request, response)
      : sendRefusal(response, 'forbidden'),
  );
