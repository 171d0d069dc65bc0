import { Gallery } from './gallery';
import type { Outlet } from './outlet';
import { Packet } from './packet';

type Message = [name: string, ...payload: unknown[]];

/** The outlets that get what is sent to everyone on a channel, by its name. */
export class Channels {
  readonly #outlets = new Map<string, Set<Outlet>>();
  readonly #galleries = new Map<string, Gallery>();

  join(channel: string, outlet: Outlet): void {
    this.#outlets.set(channel, (this.#outlets.get(channel) ?? new Set()).add(outlet));
  }

  /** Joins those who can wait, and are written to after the others. */
  joinGallery(channel: string, outlet: Outlet, tag: string): void {
    const gallery = this.#galleries.get(channel) ?? new Gallery();
    gallery.join(outlet, tag);
    this.#galleries.set(channel, gallery);
  }

  leave(channel: string, outlet: Outlet): void {
    const outlets = this.#outlets.get(channel);
    if (outlets?.delete(outlet) && outlets.size === 0) this.#outlets.delete(channel);
    const gallery = this.#galleries.get(channel);
    gallery?.leave(outlet);
    if (gallery?.size === 0) this.#galleries.delete(channel);
  }

  everyoneIn(channel: string) {
    const send = (packet: Packet): void => {
      for (const outlet of this.#outlets.get(channel) ?? []) outlet.send(packet);
      this.#galleries.get(channel)?.post(packet.sealed());
    };
    return {
      emit: (name: string, ...message: unknown[]): void => send(new Packet(name, message)),
      /** One message in two forms, of which each outlet gets one. */
      emitEither: ([name, ...message]: Message, [leanName, ...lean]: Message): void =>
        send(new Packet(name, message, new Packet(leanName, lean))),
      /** The gallery alone, or those in it who joined under a tag. */
      spectators: (tag?: string) => ({
        emit: (name: string, ...message: unknown[]): void =>
          this.#galleries.get(channel)?.post(new Packet(name, message).sealed(), tag),
      }),
    };
  }
}
