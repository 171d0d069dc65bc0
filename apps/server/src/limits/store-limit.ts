import type { Logger } from 'pino';
import type { Store } from '../store/store';

/** The last tenth is kept for the rooms that exist. */
const SHARE_FOR_NEW = 0.9;
const MEASURED_EVERY_MS = 1000;

/** Refuses what is new while the store is nearly as large as its limit, its disk or its memory allows. */
export class StoreLimit {
  #hasRoom = Promise.resolve(true);
  #measuredAt = -Infinity;

  constructor(
    private readonly store: Pick<Store, 'space'>,
    private readonly mostBytes: number,
    private readonly logger: Logger,
  ) {}

  hasRoom(): Promise<boolean> {
    if (performance.now() - this.#measuredAt >= MEASURED_EVERY_MS) {
      this.#measuredAt = performance.now();
      this.#hasRoom = this.#measure(this.#hasRoom);
    }
    return this.#hasRoom;
  }

  async #measure(earlier: Promise<boolean>): Promise<boolean> {
    // A store that does not answer gives its own refusal.
    const space = await this.store.space().catch(() => undefined);
    const hadRoom = await earlier;
    if (!space) return hadRoom;
    const hasRoom = space.used < SHARE_FOR_NEW * Math.min(this.mostBytes, space.used + space.free);
    if (hadRoom && !hasRoom) {
      this.logger.warn(
        'The store is nearly full, and takes no new rooms. Free some space, raise --store-limit or lower --keep-days',
      );
    }
    if (hasRoom && !hadRoom) this.logger.info('The store takes new rooms again');
    return hasRoom;
  }
}
