import { parseRoomCode, refuse, type Outcome } from '@letreiro/core';
import { EMPTY, StoreOffline } from '../stores/room-log';
import type { Recipient } from './audience';
import { History, UnreadableLog } from './history';
import { LiveRoom } from './live-room';
import type { Services } from './services';

const TICK_MS = 1000;

type Opened = Outcome<{ live: LiveRoom }>;

/** The rooms in this server's memory. Any other is loaded from its log when it is asked for. */
export class Rooms {
  /** The server is on its way out, and opens no room. */
  isDraining = false;
  readonly live = new Map<string, LiveRoom>();
  readonly #loading = new Map<string, Promise<Opened>>();
  readonly #ticker = setInterval(() => this.live.forEach((live) => live.tick()), TICK_MS);

  constructor(
    readonly services: Services,
    private readonly everyoneIn: (code: string) => Recipient,
  ) {}

  /** The room of a code as someone typed it, up to date. */
  async open(typed: string): Promise<Opened> {
    const code = parseRoomCode(typed);
    if (!code) return refuse('room-not-found');
    if (this.isDraining) return refuse('unavailable');
    const live = this.live.get(code);
    const opened = live ? { ok: true as const, live } : await this.#loadOnce(code);
    if (!opened.ok) return opened;
    const refreshed = await opened.live.refresh();
    return refreshed.ok ? opened : refreshed;
  }

  /** Deletes a room's log, and sends everyone in it away. */
  async delete(live: LiveRoom): Promise<void> {
    await this.services.log.delete(live.code);
    live.close('room-not-found');
  }

  /** Answers the commands under way, and lets every client go to find another server. */
  async drain(): Promise<void> {
    this.isDraining = true;
    clearInterval(this.#ticker);
    await Promise.all(this.#loading.values());
    await Promise.all([...this.live.values()].map((live) => live.drain()));
  }

  #loadOnce(code: string): Promise<Opened> {
    const loading =
      this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async #load(code: string): Promise<Opened> {
    const { log, logger } = this.services;
    try {
      const entries = await log.read(code, EMPTY);
      if (entries === 'diverged' || entries.length === 0) return refuse('room-not-found');
      return { ok: true, live: await this.#bringToLife(code, new History().read(entries)) };
    } catch (error) {
      if (!(error instanceof StoreOffline))
        logger.error({ err: error }, 'A room could not be loaded');
      return refuse(error instanceof UnreadableLog ? error.code : 'unavailable');
    }
  }

  /** Whatever is appended before the hints start to flow is caught by the refresh that follows. */
  async #bringToLife(code: string, history: History): Promise<LiveRoom> {
    let unfollow = (): void => undefined;
    const live = new LiveRoom(code, history, this.services, this.everyoneIn(code), () => {
      unfollow();
      if (this.live.get(code) === live) this.live.delete(code);
    });
    unfollow = await this.services.log.follow(code, live);
    // It can be lost while it is still subscribing.
    if (live.isClosed) unfollow();
    else {
      this.live.set(code, live);
      live.greet();
    }
    return live;
  }
}
