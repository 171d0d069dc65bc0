import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { messageOf } from '../../platform/start-error';
import type { Follower } from '../bus';
import type { Head, StoredEntry } from '../log';
import type { Connection, Listener } from './connection';
import { RedisNodes } from './nodes';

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
  /** Where it was last made. It works for as long as that connection leads to the channel's node. */
  connection?: Connection;
  isBeingMade?: boolean;
}

function leave(channel: string, subscription: Subscription): void {
  subscription.connection?.unsubscribe(channel, subscription.listener).catch(() => undefined);
  subscription.connection = undefined;
}

/** What servers hear of each other through Pub/Sub. Every message starts with who sent it. */
export class RedisHints {
  readonly #nodes: RedisNodes;
  readonly #sender = randomBytes(SENDER_BYTES / 2).toString('hex');
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #poller = setInterval(() => this.#mend(), DEAF_POLL_MS).unref();
  #hasAdvised = false;

  constructor(
    url: URL,
    isCluster: boolean,
    private readonly logger: Logger,
  ) {
    this.#nodes = new RedisNodes(url, isCluster, {
      onUp: (node) => {
        logger.info({ node }, 'Subscribed to Redis');
        this.#mend();
      },
      onDown: (node, err) => logger.warn({ node, err }, 'The subscription to Redis was lost'),
    });
  }

  /** Tries a channel, so that a user who may have none is told at the start. */
  async open(): Promise<void> {
    await this.#nodes.open();
    const ignore = () => undefined;
    const follower = { onAppend: ignore, onGap: ignore, onNotice: ignore };
    (await this.follow('letreiro:probe', follower))();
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
    return this.#isActive(channel) ? '1' : '0';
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
    const subscription: Subscription = { follower, listener };
    this.#subscriptions.set(channel, subscription);
    await this.#subscribe(channel, subscription);
    return () => {
      if (this.#subscriptions.get(channel) === subscription) this.#subscriptions.delete(channel);
      leave(channel, subscription);
    };
  }

  reportGap(): void {
    for (const { follower } of this.#subscriptions.values()) follower.onGap();
  }

  close(): void {
    clearInterval(this.#poller);
    this.#nodes.close();
  }

  #isActive(channel: string): boolean {
    const { connection } = this.#subscriptions.get(channel) ?? {};
    return connection !== undefined && connection === this.#nodes.linkFor(channel)?.connection;
  }

  /** Whoever hears nothing is sent to the log itself, whether or not subscribing again works. */
  #mend(): void {
    for (const [channel, subscription] of this.#subscriptions) {
      if (subscription.isBeingMade || this.#isActive(channel)) continue;
      void this.#subscribe(channel, subscription).then(() => subscription.follower.onGap());
    }
  }

  async #subscribe(channel: string, subscription: Subscription): Promise<void> {
    leave(channel, subscription);
    subscription.isBeingMade = true;
    try {
      await this.#nodes.run(channel, async (connection) => {
        connection.onMoved = this.#onMoved;
        await connection.subscribe(channel, subscription.listener);
        subscription.connection = connection;
      });
      if (this.#subscriptions.get(channel) !== subscription) leave(channel, subscription);
    } catch (error) {
      if (messageOf(error).startsWith('NOPERM')) this.#advise();
    }
    subscription.isBeingMade = false;
  }

  readonly #onMoved = (channel: string): void => {
    const subscription = this.#subscriptions.get(channel);
    if (subscription) subscription.connection = undefined;
  };

  #advise(): void {
    if (this.#hasAdvised) return;
    this.#hasAdvised = true;
    this.logger.warn(
      'Redis lets this user subscribe to no channel, so servers hear of each other late and nobody shows as away. Run: ACL SETUSER NAME &letreiro:* +@pubsub',
    );
  }
}
