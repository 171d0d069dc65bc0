import { refuse, type Outcome } from '@letreiro/core';
import type { ShelvedMatch } from '@letreiro/core/room';
import type { Request } from 'express';
import type { AddressLimits } from '../limits/address-limits';
import type { Secrets } from '../platform/secrets';
import type { LoadedRoom } from './loaded-room';
import { roomOfReplay } from './replay-id';
import type { Rooms } from './rooms';

/** A match that has ended, in its room. */
export interface Replayed {
  loaded: LoadedRoom;
  match: ShelvedMatch;
}

/** How a request reaches a match by the id of its replay, within the limits of its address. */
export class ReplayAccess {
  constructor(
    private readonly rooms: Pick<Rooms, 'open'>,
    private readonly addresses: AddressLimits,
    private readonly secrets: Secrets,
  ) {}

  async find(request: Request<{ id: string }>): Promise<Outcome<Replayed>> {
    if (!(await this.addresses.visitor(request).spend('replays'))) return refuse('rate-limited');
    const { id } = request.params;
    const opened = await this.rooms.open(roomOfReplay(this.secrets, id) ?? '');
    if (!opened.ok) return opened.error.code === 'room-not-found' ? refuse('not-found') : opened;
    const match = opened.loaded.room.matches.find(({ replayId }) => replayId === id);
    return match?.endedAt ? { ...opened, match } : refuse('not-found');
  }
}
