import { refuse, type NewRoom, type RoomPreview } from '@letreiro/core';
import { entryTo } from '@letreiro/core/club';
import { holdsPlace, isTooLate, join, phaseOf, seated } from '@letreiro/core/room';
import { newRoomSchema, seatRequestSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits, Visitor } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { hashToken, newToken, type Secrets } from '../../platform/secrets';
import type { RoomAccess } from '../../rooms/room-access';
import type { Rooms } from '../../rooms/rooms';
import { answering } from '../../transport/http/answer';
import { bearerToken } from '../../transport/http/bearer';
import { sendRefusal } from '../../transport/http/errors';
import { jsonBody, parse, parseOnce } from '../../transport/http/input';

/** Creating, finding, joining and deleting rooms. */
export function roomRoutes(
  rooms: Rooms,
  access: RoomAccess,
  addresses: AddressLimits,
  secrets: Secrets,
  { clubAccess, clubRooms, collector }: Pick<ClubParts, 'clubAccess' | 'clubRooms' | 'collector'>,
): Router {
  const router = Router();

  async function create({ club, ...room }: NewRoom, token: string, visitor: Visitor) {
    if (!(await visitor.mayCreate())) return refuse('no-space');
    if (club === undefined) return rooms.create(room, visitor.account);
    const admitted = await clubAccess.admit(club, token, ['teacher', 'founder', 'friend']);
    return admitted.ok ? clubRooms.create(admitted, room, visitor.account) : admitted;
  }

  router.post(
    '/rooms',
    jsonBody,
    answering(201, async (request) => {
      const parsed = parse(newRoomSchema, request.body);
      if (!parsed.ok) return parsed;
      const visitor = addresses.visitor(request);
      if (!(await visitor.spend('rooms', costOfList(parsed.value.words))))
        return refuse('rate-limited');
      const created = await create(parsed.value, bearerToken(request), visitor);
      if (created.ok) await visitor.learn(created.code);
      return created;
    }),
  );

  router.get(
    '/rooms/:code',
    access.inRoom(({ room }, _request, response) => {
      const { settings, locked, club } = room;
      response.json({
        settings,
        phase: phaseOf(room),
        locked,
        players: seated(room).filter(holdsPlace).length,
        tooLate: isTooLate(room),
        club: club ? { id: club.id, kind: club.kind, entry: entryTo(room, club.kind) } : undefined,
      } satisfies RoomPreview);
    }),
  );

  router.post(
    '/rooms/:code/seats',
    jsonBody,
    access.inRoom(async (loaded, request, response) => {
      const parsed = parseOnce(seatRequestSchema, request);
      if (!parsed.ok) return sendRefusal(response, parsed.error);
      const { key } = parsed;
      const token = key ? secrets.derivedToken('seat', loaded.code, key) : newToken();
      const { account } = addresses.visitor(request);
      const asker = { token, memberKey: bearerToken(request), account };
      const taken = (await clubRooms.seat(loaded, parsed.value, asker)) ?? {
        ...(await loaded.run(
          (room, context) => join(room, parsed.value, hashToken(token), context),
          account,
        )),
        token,
      };
      if (!taken.ok) return sendRefusal(response, taken.error);
      response.status(201).json({ playerId: taken.playerId, token: taken.token });
    }),
  );

  router.delete(
    '/rooms/:code',
    access.asHost(async (loaded, _request, response) => {
      const deleted = await collector.deleteRoom(loaded);
      if (deleted.ok) response.json({});
      else sendRefusal(response, deleted.error);
    }),
  );
  return router;
}
