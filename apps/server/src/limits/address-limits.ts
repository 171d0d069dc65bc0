import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Secrets } from '../platform/secrets';
import { DAY_MS } from '../platform/time';
import type { Tallies } from '../store/claims';
import { clientAddress } from './client-address';
import type { ServerLimits } from './server-limits';

/** How many pairs of an address and a room one server keeps in memory. */
const MOST_KNOWN = 100_000;

type Counted = keyof ServerLimits['perAddress'];

/** One client address, as the limits see it. */
export interface Visitor {
  /** Counts `cost`, and tells whether the address is still within that limit. */
  spend(what: Counted, cost?: number): Promise<boolean>;
  /** Notes that the address has created or found this room. */
  learn(code: string): Promise<void>;
  knows(code: string): Promise<boolean>;
}

const UNLIMITED: Visitor = {
  spend: () => Promise.resolve(true),
  learn: () => Promise.resolve(),
  knows: () => Promise.resolve(true),
};

interface AddressOptions {
  addressLimits: boolean;
  trustProxy: number;
  limits: Pick<ServerLimits, 'perAddress' | 'windowSeconds'>;
  keepDays: number;
}

/** The limits per address. With a shared store they hold across servers, while it answers. */
export class AddressLimits {
  readonly #limiters = new Map<Counted, RateLimiterAbstract>();
  /** Oldest first. */
  readonly #known = new Set<string>();

  constructor(
    private readonly options: AddressOptions,
    private readonly secrets: Secrets,
    private readonly logger: Logger,
    private readonly shared?: Tallies,
  ) {}

  visitor(request: IncomingMessage): Visitor {
    if (!this.options.addressLimits) return UNLIMITED;
    // Only a keyed hash of an address is kept, here or in the store.
    const id = this.secrets.derivedToken(
      'address',
      clientAddress(request, this.options.trustProxy),
    );
    return {
      spend: (what, cost = 1) => this.#spend(id, what, cost),
      learn: (code) => this.#learn(`${id}:${code}`),
      knows: (code) => this.#knows(`${id}:${code}`),
    };
  }

  async #spend(id: string, what: Counted, cost: number): Promise<boolean> {
    const limit = this.options.limits.perAddress[what];
    // Unlike `consume`, `penalty` counts without throwing at the limit.
    const { consumedPoints: spent } = await this.#limiter(what).penalty(id, cost);
    if (spent > limit && spent - cost <= limit) {
      this.logger.warn({ limit: what }, `An address went over its limit of ${what}`);
    }
    return spent <= limit;
  }

  #limiter(what: Counted): RateLimiterAbstract {
    const made = this.#limiters.get(what);
    if (made) return made;
    const { perAddress, windowSeconds } = this.options.limits;
    const window = { keyPrefix: what, points: perAddress[what], duration: windowSeconds };
    const own = new RateLimiterMemory(window);
    const limiter = this.shared?.limiter({ ...window, insuranceLimiter: own }) ?? own;
    this.#limiters.set(what, limiter);
    return limiter;
  }

  async #learn(pair: string): Promise<void> {
    const wasKnown = this.#known.delete(pair);
    this.#known.add(pair);
    const [oldest = ''] = this.#known.size > MOST_KNOWN ? this.#known : [];
    this.#known.delete(oldest);
    if (wasKnown) return;
    // Forgotten if the store is away, so that the next visit tells the other servers.
    await this.shared
      ?.remember(pair, this.options.keepDays * DAY_MS)
      .catch(() => this.#known.delete(pair));
  }

  async #knows(pair: string): Promise<boolean> {
    return (
      this.#known.has(pair) || ((await this.shared?.recalls(pair).catch(() => false)) ?? false)
    );
  }
}
