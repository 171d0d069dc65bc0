import { parseRoomCode, refuse, type Outcome } from '@letreiro/core';
import type { Actor, Room, Seat } from '@letreiro/core/room';
import type { Request, RequestHandler, Response } from 'express';
import type { AddressLimits, Visitor } from '../limits/address-limits';
import type { ServerLimits } from '../limits/server-limits';
import { hashToken } from '../platform/secrets';
import { bearerToken } from '../transport/http/bearer';
import { sendRefusal } from '../transport/http/errors';
import type { LoadedRoom } from './loaded-room';
import { RoomLimits } from './room-limits';
import type { Rooms } from './rooms';

type RoomRequest = Request<{ code: string }>;
type RoomHandler = (
  loaded: LoadedRoom,
  request: RoomRequest,
  response: Response,
) => Promise<void> | void;

const bearerHash = (request: RoomRequest): string => hashToken(bearerToken(request));

/** The seat whose token a request carries, if any. */
export const seatOfRequest = ({ room }: LoadedRoom, request: RoomRequest): Seat | undefined =>
  room.seatsByToken.get(bearerHash(request));

/** Whether a request carries the host's token. */
export const isHostRequest = ({ room }: LoadedRoom, request: RoomRequest): boolean =>
  bearerHash(request) === room.hostTokenHash;

function bearerOf(room: Room, request: RoomRequest): Actor | null {
  const hash = bearerHash(request);
  if (hash === room.hostTokenHash) return { seat: null, host: true };
  const seat = room.seatsByToken.get(hash);
  return seat ? { seat: seat.profile.id, host: false } : null;
}

/** How requests and sockets reach a room: by its code, within their limits, in their role. */
export class RoomAccess {
  /** A room's limits leave memory with the room. */
  readonly #spent = new WeakMap<LoadedRoom, RoomLimits>();

  constructor(
    private readonly rooms: Pick<Rooms, 'open'>,
    private readonly addresses: AddressLimits,
    private readonly limits: ServerLimits,
    private readonly now: () => number,
  ) {}

  limitsOf(loaded: LoadedRoom): RoomLimits {
    const limits = this.#spent.get(loaded) ?? new RoomLimits(this.limits, this.now);
    this.#spent.set(loaded, limits);
    return limits;
  }

  /**
   * Opens a room by its code, and counts a wrong code against the address. Past that limit, a code
   * that is new to the address gets one answer whether or not its room exists. Its tokens and the
   * rooms that it knows still work, so one pupil cannot lock the class out.
   */
  async find(
    visitor: Visitor,
    typed: string,
    holdsToken: (room: Room) => boolean,
  ): Promise<Outcome<{ loaded: LoadedRoom }>> {
    // Judged after the look-up, or codes sent all at once would all pass before any was counted.
    const opened = await this.rooms.open(typed);
    const isWrong = !opened.ok && opened.error.code === 'room-not-found';
    const code = parseRoomCode(typed);
    const mayKnow =
      (opened.ok && holdsToken(opened.loaded.room)) ||
      (await visitor.spend('wrongCodes', isWrong ? 1 : 0)) ||
      (code !== null && (await visitor.knows(code)));
    if (!mayKnow) return refuse('rate-limited');
    if (opened.ok) await visitor.learn(opened.loaded.code);
    return opened;
  }

  /** A route about the room named by `:code`, within the limits of the address and of its token. */
  inRoom(handle: RoomHandler): RequestHandler<{ code: string }> {
    return async (request, response) => {
      const holdsToken = (room: Room) => bearerOf(room, request) !== null;
      const opened = await this.find(
        this.addresses.visitor(request),
        request.params.code,
        holdsToken,
      );
      if (!opened.ok) {
        sendRefusal(response, opened.error);
        return;
      }
      const { loaded } = opened;
      const bearer = bearerOf(loaded.room, request);
      if (bearer && !this.limitsOf(loaded).of(bearer).requests.take()) {
        sendRefusal(response, 'rate-limited');
        return;
      }
      await handle(loaded, request, response);
    };
  }

  /** A route for the room's host alone. */
  asHost(handle: RoomHandler): RequestHandler<{ code: string }> {
    return this.inRoom((loaded, request, response) =>
      isHostRequest(loaded, request)
        ? handle(loaded, request, response)
        : sendRefusal(response, 'forbidden'),
    );
  }
}
