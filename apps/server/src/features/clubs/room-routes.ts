import { CLUB_LIMITS, isPacedByGroup, refuse, type JoinedClub, type Outcome } from '@letreiro/core';
import {
  decideJoinFromSeat,
  founded,
  isClass,
  linkRoom,
  listed,
  takeIn,
} from '@letreiro/core/club';
import { accept, type Seat } from '@letreiro/core/room';
import { keepPlayingSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import { newMemberId } from '../../clubs/clubs';
import type { ClubParts } from '../../clubs/wiring';
import type { Account } from '../../limits/account';
import type { AddressLimits } from '../../limits/address-limits';
import { hashToken, type Secrets } from '../../platform/secrets';
import type { LoadedRoom } from '../../rooms/loaded-room';
import { seatOfRequest, type RoomAccess } from '../../rooms/room-access';
import { answer, jsonBody, parse } from './answer';
import { membership } from './member-routes';

/** What a room can be asked about its club. */
export function clubRoomRoutes(
  { clubs, clubRooms, keys }: ClubParts,
  access: RoomAccess,
  addresses: AddressLimits,
  { secrets, now }: { secrets: Secrets; now: () => number },
): Router {
  const ownerTokenOf = (id: string) => secrets.derivedToken('club-owner', id);

  /** The id follows from the room, so friends who all ask at once make one club, and a retry ends the job. */
  async function turnIntoClub(
    loaded: LoadedRoom,
    { profile }: Seat,
    name?: string,
    payer?: Account,
  ) {
    const { code, room } = loaded;
    const id = secrets.derivedToken('club-of', code, room.hostTokenHash).slice(0, 16);
    await clubs.journal.create(
      id,
      [
        founded({
          kind: 'friends',
          // Never a member's name, which could not be erased from here.
          name: name ?? (room.settings.label || 'Letreiro'),
          ownerTokenHash: hashToken(ownerTokenOf(id)),
          startedAt: now(),
          founder: `${code}:${profile.id}`,
        }),
        takeIn(code, room, newMemberId, CLUB_LIMITS.members),
        listed(code, room.settings),
      ],
      now(),
      payer,
    );
    const read = await clubs.read(id);
    return read.ok ? loaded.run((latest) => linkRoom(latest, code, { id, club: read.club })) : read;
  }

  async function joinFrom(
    loaded: LoadedRoom,
    seat: Seat,
    payer?: Account,
  ): Promise<Outcome<JoinedClub>> {
    const { code } = loaded;
    const id = loaded.room.club?.id ?? '';
    const playerId = seat.profile.id;
    const joined = await clubs.run(
      id,
      (club) => decideJoinFromSeat(club, code, seat, newMemberId),
      { payer },
    );
    if (!joined.ok) return joined;
    const members = [joined.memberId];
    const assigned = await loaded.run(
      (room) =>
        accept(
          room.seats.get(playerId)?.members
            ? []
            : [{ type: 'seat-assigned', seat: playerId, members }],
        ),
      payer,
    );
    const read = assigned.ok ? await clubs.read(id) : assigned;
    if (!read.ok) return read;
    const { club } = read;
    const own = membership(keys, { id, club }, joined.memberId);
    const isOwner =
      club.founder === `${code}:${playerId}` ||
      (seat.profile.host && club.founder?.startsWith(`${code}:`));
    const ownerToken = isOwner ? ownerTokenOf(id) : undefined;
    return own.ok ? { ...own, id, clubName: club.name, ownerToken } : own;
  }

  return Router()
    .get(
      '/rooms/:code/roster',
      access.inRoom(async (loaded, _request, response) =>
        answer(response, await clubRooms.roster(loaded)),
      ),
    )
    .post(
      '/rooms/:code/club',
      jsonBody,
      access.inRoom(async (loaded, request, response) => {
        const { club, settings } = loaded.room;
        const seat = seatOfRequest(loaded, request);
        const isAmongFriends = club ? !isClass(club) : isPacedByGroup(settings.kind);
        if (seat?.status !== 'seated' || !isAmongFriends)
          return answer(response, refuse('forbidden'));
        const parsed = parse(keepPlayingSchema, request.body);
        if (!parsed.ok) return answer(response, parsed);
        const visitor = addresses.visitor(request);
        if (!(await visitor.spend('clubs'))) return answer(response, refuse('rate-limited'));
        if (!(await (club ? visitor.mayAdd() : visitor.mayCreate())))
          return answer(response, refuse('no-space'));
        const { account } = visitor;
        const turned = club ? null : await turnIntoClub(loaded, seat, parsed.value.name, account);
        answer(response, turned?.ok === false ? turned : await joinFrom(loaded, seat, account));
      }),
    );
}
