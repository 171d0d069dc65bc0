import type { Recipient } from '../rooms/audience';
import type { Outlet } from './outlet';
import { Packet } from './packet';

/** The outlets that get what is sent to everyone in a room, by the room's code. */
export class Channels {
  readonly #outlets = new Map<string, Set<Outlet>>();

  join(code: string, outlet: Outlet): void {
    this.#outlets.set(code, (this.#outlets.get(code) ?? new Set()).add(outlet));
  }

  leave(code: string, outlet: Outlet): void {
    const outlets = this.#outlets.get(code);
    if (outlets?.delete(outlet) && outlets.size === 0) this.#outlets.delete(code);
  }

  everyoneIn(code: string): Recipient {
    return {
      emit: (name, ...message) => {
        const packet = new Packet(name, message);
        for (const outlet of this.#outlets.get(code) ?? []) outlet.send(packet);
      },
    };
  }
}
