import type { JoinedClub, Outcome } from '@letreiro/core';
import { decideJoinFromSeat, founded, isOwnersSeat, linkRoom } from '@letreiro/core/club';
import { listed, seatInRoom, takeIn } from '@letreiro/core/club';
import { accept, required, type Seat } from '@letreiro/core/room';
import type { Account } from '../limits/account';
import { hashToken } from '../platform/secrets';
import type { LoadedRoom } from '../rooms/loaded-room';
import type { ClubKeys } from './club-keys';
import { newMemberId, type Clubs } from './clubs';

/** How a room of friends becomes a club, and its seats become members. */
export class KeepPlaying {
  constructor(
    private readonly clubs: Clubs,
    private readonly keys: ClubKeys,
    private readonly now: () => number,
  ) {}

  /** Makes a seat a member of its room's club, and first the club, under `name`, if there is none. */
  async join(
    loaded: LoadedRoom,
    seat: Seat,
    name?: string,
    payer?: Account,
  ): Promise<Outcome<JoinedClub>> {
    if (!loaded.room.club) {
      const linked = await this.#found(loaded, seat, name, payer);
      if (!linked.ok) return linked;
    }
    const { code } = loaded;
    const { id } = required(loaded.room.club, 'club');
    const joined = await this.clubs.run(
      id,
      (club) => decideJoinFromSeat(club, code, seat, newMemberId),
      { payer },
    );
    if (!joined.ok) return joined;
    const assigned = await this.#assign(loaded, seat.profile.id, joined.memberId, payer);
    const read = assigned.ok ? await this.clubs.read(id) : assigned;
    if (!read.ok) return read;
    const own = this.keys.membership(read, joined.memberId);
    const ownerToken = isOwnersSeat(read.club, code, seat) ? this.keys.ownerToken(id) : undefined;
    return own.ok ? { ...own, id, clubName: read.club.name, ownerToken } : own;
  }

  /** The id follows from the room, so friends who all ask at once make one club, and a retry ends the job. */
  async #found(loaded: LoadedRoom, { profile }: Seat, name?: string, payer?: Account) {
    const { code, room } = loaded;
    const id = this.keys.idFromRoom(code, room.hostTokenHash);
    const events = [
      founded({
        kind: 'friends',
        // Never a member's name, which could not be erased from here.
        name: name ?? (room.settings.label || 'Letreiro'),
        ownerTokenHash: hashToken(this.keys.ownerToken(id)),
        startedAt: this.now(),
        founder: seatInRoom(code, profile.id),
      }),
      takeIn(code, room, newMemberId),
      listed(code, room.settings),
    ];
    await this.clubs.journal.create(id, events, this.now(), payer);
    const read = await this.clubs.read(id);
    return read.ok ? loaded.run((latest) => linkRoom(latest, code, read)) : read;
  }

  #assign(loaded: LoadedRoom, seat: string, member: string, payer?: Account): Promise<Outcome> {
    return loaded.run(
      ({ seats }) =>
        accept(
          seats.get(seat)?.members ? [] : [{ type: 'seat-assigned', seat, members: [member] }],
        ),
      payer,
    );
  }
}
