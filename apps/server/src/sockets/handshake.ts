import { hasOwnClocks, refuse, type Outcome } from '@letreiro/core';
import { accept, claimAsHost, seatOf, type Actor, type Room } from '@letreiro/core/room';
import { handshakeSchema } from '@letreiro/core/schemas';
import type { Visitor } from '../limits/address-limits';
import { findRoom } from '../limits/find-room';
import type { Place, RoomLimits } from '../limits/room-limits';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import { hashToken } from '../rooms/secrets';

/** Who a connection is, in which room, and what it may send. */
export interface Admission extends Place {
  live: LiveRoom;
  limits: RoomLimits;
  actor: Actor;
  tokenHash: string | null;
}

/** Checks a handshake's `auth`. A token that is given must be right: it never falls back to watching. */
export async function admit(
  auth: unknown,
  visitor: Visitor,
  rooms: Rooms,
): Promise<Outcome<Admission>> {
  const parsed = handshakeSchema.safeParse(auth);
  if (!parsed.success) return refuse({ code: 'bad-request' });
  const { code, token, hostToken } = parsed.data;
  const tokenHash = token ? hashToken(token) : null;
  const actorIn = ({ seatsByToken, hostTokenHash }: Room): Actor => ({
    seat: tokenHash ? (seatsByToken.get(tokenHash)?.profile.id ?? null) : null,
    host: hostToken ? hashToken(hostToken) === hostTokenHash : false,
  });
  const opened = await findRoom(rooms, visitor, code, (room) => {
    const { seat, host } = actorIn(room);
    return seat !== null || host;
  });
  if (!opened.ok) return opened;

  const { live } = opened;
  const actor = actorIn(live.room);
  const { seat, host } = actor;
  if ((token && !seat) || (hostToken && !host)) return refuse('forbidden');
  if (!seat && !host && hasOwnClocks(live.room.settings.kind)) return refuse('forbidden');

  if (seat && host) {
    const claimed = await live.run((room) => accept(claimAsHost(seatOf(room, seat))));
    if (!claimed.ok) return claimed;
  }
  const limits = rooms.services.guards.of(live);
  const place = limits.enter(actor, live.rollCall.spectators);
  if (!place.ok) return place;
  // Adding to a spread object would give each connection a hidden class of its own, and slow every command.
  const { allowance, leave } = place;
  return { ok: true, allowance, leave, live, limits, actor, tokenHash };
}
