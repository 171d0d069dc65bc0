import { LIMITS, refuse, type NewRoom, type RoomPreview } from '@letreiro/core';
import { entryTo } from '@letreiro/core/club';
import { holdsPlace, isTooLate, join, seated } from '@letreiro/core/room';
import { newRoomSchema, seatRequestSchema } from '@letreiro/core/schemas';
import { json, Router } from 'express';
import { z } from 'zod';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits, Visitor } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { hashToken, newToken, type Secrets } from '../../platform/secrets';
import type { RoomAccess } from '../../rooms/room-access';
import type { Rooms } from '../../rooms/rooms';
import { badRequest } from '../../transport/bad-request';
import { bearerToken } from '../../transport/http/bearer';
import { sendRefusal } from '../../transport/http/errors';

export const idempotencyKey = z.string().min(22).max(256).optional();

/** Creating, finding, joining and deleting rooms. */
export function roomRoutes(
  rooms: Rooms,
  access: RoomAccess,
  addresses: AddressLimits,
  secrets: Secrets,
  { clubAccess, clubRooms, collector }: Pick<ClubParts, 'clubAccess' | 'clubRooms' | 'collector'>,
): Router {
  // Any content type is read as JSON, so that settings sent without one are never dropped silently.
  const body = json({ limit: LIMITS.messageBytes, type: () => true });
  const router = Router();

  async function create({ club, ...room }: NewRoom, token: string, visitor: Visitor) {
    if (!(await visitor.mayCreate())) return refuse('no-space');
    if (club === undefined) return rooms.create(room, visitor.account);
    const admitted = await clubAccess.admit(club, token, ['teacher', 'founder', 'friend']);
    return admitted.ok ? clubRooms.create(admitted, room, visitor.account) : admitted;
  }

  router.post('/rooms', body, async (request, response) => {
    const parsed = newRoomSchema.safeParse(request.body ?? {});
    if (!parsed.success) {
      sendRefusal(response, badRequest(parsed.error));
      return;
    }
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('rooms', costOfList(parsed.data.words)))) {
      sendRefusal(response, 'rate-limited');
      return;
    }
    const created = await create(parsed.data, bearerToken(request), visitor);
    if (!created.ok) {
      sendRefusal(response, created.error);
      return;
    }
    await visitor.learn(created.code);
    response.status(201).json({ code: created.code, hostToken: created.hostToken });
  });

  router.get(
    '/rooms/:code',
    access.inRoom(({ room }, _request, response) => {
      const { settings, locked, match, club } = room;
      const phase = match?.phase ?? 'lobby';
      response.json({
        settings,
        phase,
        locked,
        players: seated(room).filter(holdsPlace).length,
        tooLate: isTooLate(room),
        club: club ? { id: club.id, kind: club.kind, entry: entryTo(room, club.kind) } : undefined,
      } satisfies RoomPreview);
    }),
  );

  router.post(
    '/rooms/:code/seats',
    body,
    access.inRoom(async (loaded, request, response) => {
      const parsed = seatRequestSchema.safeParse(request.body ?? {});
      if (!parsed.success) return sendRefusal(response, badRequest(parsed.error));
      const key = request.get('Idempotency-Key');
      if (!idempotencyKey.safeParse(key).success) {
        const message = 'An Idempotency-Key has 22 to 256 random characters';
        return sendRefusal(response, { code: 'bad-request', message });
      }
      const token = key ? secrets.derivedToken('seat', loaded.code, key) : newToken();
      const { account } = addresses.visitor(request);
      const asker = { token, memberKey: bearerToken(request), account };
      const taken = (await clubRooms.seat(loaded, parsed.data, asker)) ?? {
        ...(await loaded.run(
          (room, context) => join(room, parsed.data, hashToken(token), context),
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
