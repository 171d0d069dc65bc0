import type { RateLimiterRes } from 'rate-limiter-flexible';
import type { Payer } from '../journal/job';

/** Bytes are added up here first, so that a guess costs no call to the shared count. */
const SENT_AT_BYTES = 64 * 1024;

/** What one address has made the store keep today. */
export interface Account extends Payer {
  /** A match under way may go on to twice the limit at which all else is refused. */
  affords(what: 'more' | 'play'): boolean;
}

/** An address's account on this server, kept in step with the count that all servers share. */
export class CountedAccount implements Account {
  #shared = { bytes: 0, until: 0 };
  #unsent = 0;
  #sending: Promise<void> | undefined;

  constructor(
    private readonly limit: number,
    private readonly count: (bytes: number) => Promise<RateLimiterRes>,
  ) {}

  charge(bytes: number): void {
    this.#unsent += bytes;
    if (this.#unsent >= SENT_AT_BYTES) void this.settle();
  }

  affords(what: 'more' | 'play'): boolean {
    const { bytes, until } = this.#shared;
    const spent = this.#unsent + (performance.now() < until ? bytes : 0);
    return spent < (what === 'play' ? 2 : 1) * this.limit;
  }

  /** Tells the shared count what is new, and learns its total. It never rejects. */
  settle(): Promise<void> {
    return (this.#sending ??= this.#send()
      .catch(() => undefined)
      .finally(() => (this.#sending = undefined)));
  }

  async #send(): Promise<void> {
    const bytes = this.#unsent;
    const { consumedPoints, msBeforeNext } = await this.count(bytes);
    this.#unsent -= bytes;
    this.#shared = { bytes: consumedPoints, until: performance.now() + msBeforeNext };
  }
}
