import type { Seat } from '@letreiro/core/room';
import type { Request, RequestHandler, Response } from 'express';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import { hashToken } from '../rooms/secrets';
import { sendRefusal } from './errors';

type RoomRequest = Request<{ code: string }>;
type RoomHandler = (live: LiveRoom, request: RoomRequest, response: Response) => unknown;

const bearerHash = (request: RoomRequest): string =>
  hashToken(/^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '');

/** The seat whose token a request carries, if any. */
export const seatOfRequest = ({ room }: LiveRoom, request: RoomRequest): Seat | undefined =>
  room.seatsByToken.get(bearerHash(request));

/** A route about the room named by `:code`. */
export const inRoom =
  (rooms: Rooms, handle: RoomHandler): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const opened = await rooms.open(request.params.code);
    if (opened.ok) await handle(opened.live, request, response);
    else sendRefusal(response, opened.error);
  };

/** A route for the room's host alone. */
export const asHost = (rooms: Rooms, handle: RoomHandler) =>
  inRoom(rooms, (live, request, response) =>
    bearerHash(request) === live.room.hostTokenHash
      ? handle(live, request, response)
      : sendRefusal(response, 'forbidden'),
  );
