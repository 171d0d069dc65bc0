import { hasOwnClocks, refuse, type Outcome } from '@letreiro/core';
import { accept, claimAsHost, seatOf, type Actor } from '@letreiro/core/room';
import { handshakeSchema } from '@letreiro/core/schemas';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import { hashToken } from '../rooms/secrets';

/** Who a connection is, and in which room. */
export interface Admission {
  live: LiveRoom;
  actor: Actor;
  tokenHash: string | null;
}

/** Checks a handshake's `auth`. A token that is given must be right: it never falls back to watching. */
export async function admit(auth: unknown, rooms: Rooms): Promise<Outcome<Admission>> {
  const parsed = handshakeSchema.safeParse(auth);
  if (!parsed.success) return refuse({ code: 'bad-request' });
  const { code, token, hostToken } = parsed.data;
  const opened = await rooms.open(code);
  if (!opened.ok) return opened;

  const { live } = opened;
  const { seatsByToken, hostTokenHash, settings } = live.room;
  const tokenHash = token ? hashToken(token) : null;
  const seat = tokenHash ? (seatsByToken.get(tokenHash)?.profile.id ?? null) : null;
  const host = hostToken ? hashToken(hostToken) === hostTokenHash : false;
  if ((token && !seat) || (hostToken && !host)) return refuse('forbidden');
  if (!seat && !host && hasOwnClocks(settings.kind)) return refuse('forbidden');

  if (seat && host) {
    const claimed = await live.run((room) => accept(claimAsHost(seatOf(room, seat))));
    if (!claimed.ok) return claimed;
  }
  return { ok: true, live, actor: { seat, host }, tokenHash };
}
