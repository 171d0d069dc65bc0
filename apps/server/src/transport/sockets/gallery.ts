import type { Outlet } from './outlet';
import type { Packet } from './packet';

/** How many outlets are written to before the server looks for commands again. */
const SLICE = 4;

/** Writing to an outlet takes about 15 µs, so with this rest a gallery gets a twentieth of the time. */
const REST_MS_EACH = 0.3;

interface Post {
  packet: Packet;
  /** For those who joined under this tag, or for all. */
  tag: string | undefined;
  number: number;
}

/**
 * Outlets that can wait. They get every packet in order, but a few outlets at a time and all that
 * is due in one write, so that no command is ever kept behind thousands of writes.
 */
export class Gallery {
  /** Each with the number of the last post that came before it did. */
  readonly #members = new Map<Outlet, { tag: string; after: number }>();
  readonly #due: Post[] = [];
  #posted = 0;
  #isBusy = false;

  get size(): number {
    return this.#members.size;
  }

  join(outlet: Outlet, tag: string): void {
    this.#members.set(outlet, { tag, after: this.#posted });
  }

  leave(outlet: Outlet): void {
    this.#members.delete(outlet);
  }

  post(packet: Packet, tag?: string): void {
    this.#due.push({ packet, tag, number: ++this.#posted });
    if (this.#isBusy) return;
    this.#isBusy = true;
    setImmediate(() => this.#sweep());
  }

  #sweep(): void {
    this.#isBusy = this.#due.length > 0;
    if (this.#isBusy) this.#writeSlice(this.#members.entries(), this.#due.splice(0));
  }

  #writeSlice(rest: Iterator<[Outlet, { tag: string; after: number }]>, posts: Post[]): void {
    for (let written = 0; written < SLICE; written++) {
      const next = rest.next();
      if (next.done) return void setTimeout(() => this.#sweep(), this.size * REST_MS_EACH).unref();
      const [outlet, member] = next.value;
      if (posts.length > 1) outlet.gather();
      for (const { packet, tag = member.tag, number } of posts) {
        if (number > member.after && tag === member.tag) outlet.send(packet);
      }
    }
    setImmediate(() => this.#writeSlice(rest, posts));
  }
}
