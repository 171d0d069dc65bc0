import { isClass, isPacedByGroup, refuse, type Outcome } from '@letreiro/core';
import { keepPlayingSchema } from '@letreiro/core/schemas';
import { Router, type Request } from 'express';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits } from '../../limits/address-limits';
import type { LoadedRoom } from '../../rooms/loaded-room';
import { seatOfRequest, type RoomAccess } from '../../rooms/room-access';
import { answer } from '../../transport/http/answer';
import { jsonBody, parse } from '../../transport/http/input';

/** What a room can be asked about its club. */
export function clubRoomRoutes(
  { clubRooms, keepPlaying }: ClubParts,
  access: RoomAccess,
  addresses: AddressLimits,
): Router {
  async function join(loaded: LoadedRoom, request: Request<{ code: string }>): Promise<Outcome> {
    const { club, settings } = loaded.room;
    const seat = seatOfRequest(loaded, request);
    const isAmongFriends = club ? !isClass(club) : isPacedByGroup(settings.kind);
    if (seat?.status !== 'seated' || !isAmongFriends) return refuse('forbidden');
    const parsed = parse(keepPlayingSchema, request.body);
    if (!parsed.ok) return parsed;
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('clubs'))) return refuse('rate-limited');
    if (!(await (club ? visitor.mayAdd() : visitor.mayCreate()))) return refuse('no-space');
    return keepPlaying.join(loaded, seat, parsed.value.name, visitor.account);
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
      access.inRoom(async (loaded, request, response) =>
        answer(response, await join(loaded, request)),
      ),
    );
}
