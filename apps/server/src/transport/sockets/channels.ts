import type { Outlet } from './outlet';
import { Packet } from './packet';

/** The outlets that get what is sent to everyone on a channel, by its name. */
export class Channels {
  readonly #outlets = new Map<string, Set<Outlet>>();

  join(channel: string, outlet: Outlet): void {
    this.#outlets.set(channel, (this.#outlets.get(channel) ?? new Set()).add(outlet));
  }

  leave(channel: string, outlet: Outlet): void {
    const outlets = this.#outlets.get(channel);
    if (outlets?.delete(outlet) && outlets.size === 0) this.#outlets.delete(channel);
  }

  everyoneIn(channel: string) {
    return {
      emit: (name: string, ...message: unknown[]): void => {
        const packet = new Packet(name, message);
        for (const outlet of this.#outlets.get(channel) ?? []) outlet.send(packet);
      },
    };
  }
}
