import { messageOf } from '../../platform/start-error';
import { StoreOffline } from '../log';
import type { Connection, Dial } from './connection';

const BEAT_MS = 250;
/** Counted in beats, not by the clock, so that a stall of this process is not blamed on Redis. */
const DEADLINE_BEATS = 8;
const PING_BEATS = 4;

interface Waiting {
  since: number;
  reject: (error: unknown) => void;
}

/** What a link tells its owner. */
export interface LinkEvents {
  onUp?: () => void;
  onDown?: (error: unknown) => void;
}

/** A Redis that cannot write to its disk refuses even this, but can still be read. */
const ping = (connection: Connection) =>
  connection.send(['PING']).catch((error: unknown) => {
    if (!messageOf(error).startsWith('MISCONF')) throw error;
  });

/**
 * A connection to one node that never leaves a caller waiting. On an error or two seconds of silence
 * it fails all that is pending and dials again; until that succeeds, it fails every call at once.
 */
export class RedisLink {
  /** Resolves when the first dial has ended, with its error if it failed. */
  readonly firstTry: Promise<unknown>;
  #connection: Connection | null = null;
  #isUp = false;
  #beat = 0;
  /** Oldest first, so that one timer and one comparison serve as every command's deadline. */
  readonly #waiting = new Set<Waiting>();
  readonly #timer = setInterval(() => this.#onBeat(), BEAT_MS);

  constructor(
    private readonly dial: Dial,
    private readonly events: LinkEvents = {},
  ) {
    this.firstTry = this.#connect().catch((error: unknown) => error);
  }

  get isUp(): boolean {
    return this.#isUp;
  }

  get connection(): Connection | null {
    return this.#isUp ? this.#connection : null;
  }

  run<Reply>(work: (connection: Connection) => Promise<Reply>): Promise<Reply> {
    return this.#isUp && this.#connection
      ? this.#watch(work(this.#connection))
      : Promise.reject(new StoreOffline('Redis cannot be reached'));
  }

  send<Reply>(command: string[]): Promise<Reply> {
    return this.run((connection) => connection.send<Reply>(command));
  }

  /** Gives up on the connection. The next beat dials again. */
  drop(error: unknown): void {
    const connection = this.#connection;
    const wasUp = this.#isUp;
    this.#connection = null;
    this.#isUp = false;
    for (const { reject } of this.#waiting) reject(error);
    this.#waiting.clear();
    connection?.destroy();
    if (wasUp) this.events.onDown?.(error);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#isUp = false;
    this.drop(new Error('The store is closed'));
  }

  async #connect(): Promise<void> {
    const fail = (error: unknown) => this.#connection === connection && this.drop(error);
    const connection: Connection = this.dial(fail);
    this.#connection = connection;
    try {
      // A Redis that is still loading its data accepts connections, but refuses the ping.
      await this.#watch(connection.connect().then(() => ping(connection)));
    } catch (error) {
      fail(error);
      throw error;
    }
    this.#isUp = this.#connection === connection;
    if (this.#isUp) this.events.onUp?.();
  }

  #watch<Reply>(reply: Promise<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const waiting = { since: this.#beat, reject };
      this.#waiting.add(waiting);
      void reply.then(resolve, reject).then(() => this.#waiting.delete(waiting));
    });
  }

  #onBeat(): void {
    this.#beat++;
    const [oldest] = this.#waiting;
    if (oldest && this.#beat - oldest.since > DEADLINE_BEATS) {
      this.drop(new Error('Redis did not answer in time'));
    } else if (!this.#connection) {
      this.#connect().catch(() => undefined);
    } else if (this.#isUp && this.#beat % PING_BEATS === 0) {
      // Errors and silence are both noticed without the result.
      this.run(ping).catch(() => undefined);
    }
  }
}

/** Sends one command on a link of its own. */
export async function askOnce<Reply>(dial: Dial, command: string[]): Promise<Reply> {
  const link = new RedisLink(dial);
  try {
    const error = await link.firstTry;
    if (error instanceof Error) throw error;
    return await link.send<Reply>(command);
  } finally {
    link.close();
  }
}
