import { KIND_RULES, refuse, type Outcome, type SpectatorsSee } from '@letreiro/core';
import { accept, claimAsHost, seatOf, type Actor, type Room } from '@letreiro/core/room';
import { handshakeSchema } from '@letreiro/core/schemas';
import type { Account } from '../../limits/account';
import type { Visitor } from '../../limits/address-limits';
import { hashToken, newToken } from '../../platform/secrets';
import { isSpectator } from '../../rooms/audience';
import type { LoadedRoom } from '../../rooms/loaded-room';
import type { RoomAccess } from '../../rooms/room-access';
import type { Place, RoomLimits } from '../../rooms/room-limits';

/** Who a connection is, in which room, and what it may send. */
export interface Admission extends Place {
  loaded: LoadedRoom;
  limits: RoomLimits;
  actor: Actor;
  account: Account | undefined;
  tokenHash: string | null;
  isLean: boolean;
  sees: SpectatorsSee;
  /** Under which a spectator's pick counts. Empty for anyone else. */
  voter: string;
}

/** Checks a handshake's `auth`. A token that is given must be right: it never falls back to watching. */
export async function admit(
  auth: unknown,
  visitor: Visitor,
  access: RoomAccess,
): Promise<Outcome<Admission>> {
  const parsed = handshakeSchema.safeParse(auth);
  if (!parsed.success) return refuse({ code: 'bad-request' });
  const { code, token, hostToken, lean: isLean, sees, spectatorId } = parsed.data;
  const tokenHash = token ? hashToken(token) : null;
  const actorIn = ({ seatsByToken, hostTokenHash }: Room): Actor => ({
    seat: tokenHash ? (seatsByToken.get(tokenHash)?.profile.id ?? null) : null,
    host: hostToken ? hashToken(hostToken) === hostTokenHash : false,
  });
  const opened = await access.find(visitor, code, (room) => {
    const { seat, host } = actorIn(room);
    return seat !== null || host;
  });
  if (!opened.ok) return opened;

  const { loaded } = opened;
  const actor = actorIn(loaded.room);
  const { seat, host } = actor;
  if ((token && !seat) || (hostToken && !host)) return refuse('forbidden');
  if (!seat && !host && !KIND_RULES[loaded.room.settings.kind].spectators)
    return refuse('forbidden');

  if (seat && host) {
    const claimed = await loaded.run((room) => accept(claimAsHost(seatOf(room, seat))));
    if (!claimed.ok) return claimed;
  }
  const limits = access.limitsOf(loaded);
  const place = limits.enter(actor, loaded.rollCall.spectators);
  if (!place.ok) return place;
  // Adding to a spread object would give each connection a hidden class of its own, and slow every command.
  const { allowance, leave } = place;
  const { account } = visitor;
  const voter = isSpectator(actor) ? (spectatorId ?? newToken()) : '';
  return {
    ok: true,
    allowance,
    leave,
    loaded,
    limits,
    actor,
    account,
    tokenHash,
    isLean,
    sees,
    voter,
  };
}
