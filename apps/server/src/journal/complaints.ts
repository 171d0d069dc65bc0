import type { Logger } from 'pino';

/** While something keeps failing, each log in memory says so at most this often. */
const COMPLAIN_EVERY_MS = 60_000;

/** What one log's failures put in the server's log. */
export class Complaints {
  #madeAt = -Infinity;

  constructor(
    private readonly setup: { logger: Logger; now: () => number; subject: { prefix: string } },
  ) {}

  /** `what` ends the sentence "A room could not be…". */
  make(err: unknown, what: string): void {
    const { logger, now, subject } = this.setup;
    if (now() - this.#madeAt < COMPLAIN_EVERY_MS) return;
    this.#madeAt = now();
    logger.error({ err }, `A ${subject.prefix} could not be ${what}`);
  }
}
