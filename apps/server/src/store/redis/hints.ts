import { randomBytes } from 'node:crypto';
import type { Follower } from '../bus';
import type { Head, StoredEntry } from '../log';
import type { Dial, Listener } from './connection';
import { RedisLink, type LinkEvents } from './link';

/** How often followers are sent to the log itself while no hints arrive. */
const DEAF_POLL_MS = 1000;
const SENDER_BYTES = 8;

/** An entry as a list holds it and a hint carries it. */
export const toLine = ({ id, body }: StoredEntry): string => `${id} ${body}`;

export function fromLine(line: string): StoredEntry {
  const space = line.indexOf(' ');
  return { id: line.slice(0, space), body: line.slice(space + 1) };
}

function deliver<Notice>(message: string, follower: Follower<Notice>): void {
  const [first = '', ...lines] = message.split('\n');
  const [type, length, id = ''] = first.split(' ');
  if (type === 'append') follower.onAppend({ length: Number(length), id }, lines.map(fromLine));
  else if (type === 'notice') follower.onNotice(JSON.parse(lines.join()) as Notice);
  else follower.onGap();
}

interface Subscription {
  follower: Pick<Follower<unknown>, 'onGap'>;
  listener: Listener;
  isActive: boolean;
}

/** What servers hear of each other through Pub/Sub. Every message starts with who sent it. */
export class RedisHints {
  readonly link: RedisLink;
  readonly #sender = randomBytes(SENDER_BYTES / 2).toString('hex');
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #poller = setInterval(() => this.link.isUp || this.reportGap(), DEAF_POLL_MS).unref();

  constructor(dial: Dial, { onUp, onDown }: LinkEvents) {
    this.link = new RedisLink(dial, {
      onUp: () => {
        onUp?.();
        for (const [channel, subscription] of this.#subscriptions) {
          void this.#subscribe(channel, subscription).then(() => subscription.follower.onGap());
        }
      },
      onDown: (error) => {
        onDown?.(error);
        for (const subscription of this.#subscriptions.values()) subscription.isActive = false;
      },
    });
  }

  appendHeading({ length, id }: Head): string {
    return `${this.#sender}append ${length} ${id}`;
  }

  noticeMessage(notice: unknown): string {
    return `${this.#sender}notice\n${JSON.stringify(notice)}`;
  }

  gapMessage(): string {
    return `${this.#sender}gap`;
  }

  /** How many of a channel's listeners are this server's. */
  ownListeners(channel: string): string {
    return this.#subscriptions.get(channel)?.isActive ? '1' : '0';
  }

  /** Never fails: a room can be played without hints, and they start when the link is back. */
  async follow<Notice>(channel: string, follower: Follower<Notice>): Promise<() => void> {
    const listener: Listener = (message) => {
      if (message.toString('latin1', 0, SENDER_BYTES) === this.#sender) return;
      try {
        deliver(message.toString('utf8', SENDER_BYTES), follower);
      } catch {
        // Thrown from here, it would break the client's parser for every room.
        follower.onGap();
      }
    };
    const subscription = { follower, listener, isActive: false };
    this.#subscriptions.set(channel, subscription);
    await this.#subscribe(channel, subscription);
    return () => {
      if (this.#subscriptions.get(channel) === subscription) this.#subscriptions.delete(channel);
      this.link.run((redis) => redis.unsubscribe(channel, listener)).catch(() => undefined);
    };
  }

  reportGap(): void {
    for (const { follower } of this.#subscriptions.values()) follower.onGap();
  }

  close(): void {
    clearInterval(this.#poller);
    this.link.close();
  }

  async #subscribe(channel: string, subscription: Subscription): Promise<void> {
    if (!this.link.isUp) return;
    try {
      await this.link.run((redis) => redis.subscribe(channel, subscription.listener));
      subscription.isActive = true;
    } catch (error) {
      this.link.drop(error);
    }
  }
}
