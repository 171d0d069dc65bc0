import { hasOwnClocks } from '@letreiro/core';
import { isIdle, nextTimeout, type Room } from '@letreiro/core/room';

/** Whether moving the room's time on would cost somebody time to play. */
function isBeingTimed(room: Room, now: number): boolean {
  if (!room.match || isIdle(room)) return false;
  return !hasOwnClocks(room.settings.kind) || nextTimeout(room.match, now) !== null;
}

/**
 * A room's time, which passes evenly whatever the server's does. Behind the room's last event, it
 * goes on from there. When the server's leaps, it follows once nobody is being timed.
 */
export class RoomClock {
  #offset: number;
  #latest = -Infinity;
  /** The server's leaps, as far as it has followed them. */
  #leaps: number;

  constructor(
    private readonly server: { steady: () => number; leaps: () => number },
    private readonly room: () => Room,
  ) {
    this.#offset = this.#leaps = server.leaps();
  }

  readonly now = (): number => {
    const steady = this.server.steady();
    this.#latest = Math.max(steady + this.#offset, this.#latest, this.room().lastEventAt);
    this.#offset = this.#latest - steady;
    return this.#latest;
  };

  /** Tells whether the room's time has leapt, which its screens must then be told. */
  catchUp(): boolean {
    const leaps = this.server.leaps();
    if (leaps === this.#leaps || isBeingTimed(this.room(), this.now())) return false;
    this.#offset = this.#leaps = leaps;
    this.#latest = -Infinity;
    return true;
  }
}
