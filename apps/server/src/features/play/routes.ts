import { LIMITS, type RoomPreview } from '@letreiro/core';
import { holdsPlace, isTooLate, join, seated } from '@letreiro/core/room';
import { seatRequestSchema, settingsSchema } from '@letreiro/core/schemas';
import { json, Router } from 'express';
import { z } from 'zod';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { hashToken, newToken, type Secrets } from '../../platform/secrets';
import type { RoomAccess } from '../../rooms/room-access';
import type { Rooms } from '../../rooms/rooms';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';

export const idempotencyKey = z.string().min(22).max(256).optional();

/** Creating, finding, joining and deleting rooms. */
export function roomRoutes(
  rooms: Rooms,
  access: RoomAccess,
  addresses: AddressLimits,
  secrets: Secrets,
): Router {
  // Any content type is read as JSON, so that settings sent without one are never dropped silently.
  const body = json({ limit: LIMITS.messageBytes, type: () => true });
  const router = Router();

  router.post('/rooms', body, async (request, response) => {
    const parsed = settingsSchema.safeParse(request.body ?? {});
    if (!parsed.success) {
      sendRefusal(response, badRequest(parsed.error));
      return;
    }
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('rooms', costOfList(parsed.data.words)))) {
      sendRefusal(response, 'rate-limited');
      return;
    }
    const created = await rooms.create(parsed.data);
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
      const { settings, locked, match } = room;
      const phase = match?.phase ?? 'lobby';
      response.json({
        settings,
        phase,
        locked,
        players: seated(room).filter(holdsPlace).length,
        tooLate: isTooLate(room),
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
      const ack = await loaded.run((room, context) =>
        join(room, parsed.data, hashToken(token), context),
      );
      if (!ack.ok) return sendRefusal(response, ack.error);
      response.status(201).json({ playerId: ack.playerId, token });
    }),
  );

  router.delete(
    '/rooms/:code',
    access.asHost(async (loaded, _request, response) => {
      await rooms.delete(loaded.code);
      response.json({});
    }),
  );
  return router;
}
