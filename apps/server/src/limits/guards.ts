import type { LiveRoom } from '../rooms/live-room';
import type { AddressLimits } from './address-limits';
import { RoomLimits } from './room-limits';
import type { ServerLimits } from './server-limits';

/** One server's limits, and what has been spent of them. */
export class Guards {
  /** A room's limits leave memory with the room. */
  readonly #rooms = new WeakMap<LiveRoom, RoomLimits>();

  constructor(
    readonly limits: ServerLimits,
    readonly addresses: AddressLimits,
    private readonly now: () => number,
  ) {}

  of(live: LiveRoom): RoomLimits {
    const limits = this.#rooms.get(live) ?? new RoomLimits(this.limits, this.now);
    this.#rooms.set(live, limits);
    return limits;
  }
}
