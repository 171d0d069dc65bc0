import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import type { Secrets } from '../platform/secrets';
import { DAY_MS } from '../platform/time';
import type { Tallies } from '../store/claims';
import { CountedAccount, type Account } from './account';
import { clientAddress } from './client-address';
import type { ServerLimits } from './server-limits';
import type { StoreLimit } from './store-limit';

/** How many accounts, and how many pairs of an address and a room, one server keeps in memory. */
const MOST_KNOWN = 100_000;

type Counted = keyof ServerLimits['perAddress'];
type Tallied = Counted | 'bytes';

/** One client address, as the limits see it. */
export interface Visitor {
  /** Counts `cost`, and tells whether the address is still within that limit. */
  spend(what: Counted, cost?: number): Promise<boolean>;
  /** Notes that the address has created or found this room. */
  learn(code: string): Promise<void>;
  knows(code: string): Promise<boolean>;
  /** What the bytes that it stores are charged to. */
  account?: Account;
  /** Whether it may store more in what exists: it has bytes left today. */
  mayAdd(): Promise<boolean>;
  /** Whether it may store a new room, club, desk or list: the store has room for it too. */
  mayCreate(): Promise<boolean>;
}

const UNLIMITED: Omit<Visitor, 'mayCreate'> = {
  mayAdd: () => Promise.resolve(true),
  spend: () => Promise.resolve(true),
  learn: () => Promise.resolve(),
  knows: () => Promise.resolve(true),
};

interface AddressOptions {
  addressLimits: boolean;
  trustProxy: number;
  limits: Pick<ServerLimits, 'perAddress' | 'windowSeconds' | 'bytesPerDay'>;
  keepDays: number;
}

/** The limits per address. With a shared store they hold across servers, while it answers. */
export class AddressLimits {
  readonly #limiters = new Map<Tallied, RateLimiterAbstract>();
  /** Oldest first. */
  readonly #accounts = new Map<string, CountedAccount>();
  /** Oldest first. */
  readonly #known = new Set<string>();

  constructor(
    private readonly options: AddressOptions,
    private readonly secrets: Secrets,
    private readonly logger: Logger,
    private readonly storeLimit: StoreLimit,
    private readonly shared?: Tallies,
  ) {}

  visitor(request: IncomingMessage): Visitor {
    const hasRoom = () => this.storeLimit.hasRoom();
    if (!this.options.addressLimits) return { ...UNLIMITED, mayCreate: hasRoom };
    // Only a keyed hash of an address is kept, here or in the store.
    const id = this.secrets.derivedToken(
      'address',
      clientAddress(request, this.options.trustProxy),
    );
    const account = this.#account(id);
    const mayAdd = () => account.settle().then(() => account.affords('more'));
    return {
      account,
      mayAdd,
      mayCreate: async () => (await mayAdd()) && hasRoom(),
      spend: (what, cost = 1) => this.#spend(id, what, cost),
      learn: (code) => this.#learn(`${id}:${code}`),
      knows: (code) => this.#knows(`${id}:${code}`),
    };
  }

  #account(id: string): CountedAccount {
    const account =
      this.#accounts.get(id) ??
      new CountedAccount(this.#limitOf('bytes'), (bytes) => this.#count(id, 'bytes', bytes));
    this.#accounts.delete(id);
    this.#accounts.set(id, account);
    const [oldest = ''] = this.#accounts.size > MOST_KNOWN ? this.#accounts.keys() : [];
    this.#accounts.delete(oldest);
    return account;
  }

  async #spend(id: string, what: Counted, cost: number): Promise<boolean> {
    return (await this.#count(id, what, cost)).consumedPoints <= this.#limitOf(what);
  }

  async #count(id: string, what: Tallied, cost: number): Promise<RateLimiterRes> {
    const limit = this.#limitOf(what);
    // Unlike `consume`, `penalty` counts without throwing at the limit.
    const count = await this.#limiter(what).penalty(id, cost);
    if (count.consumedPoints > limit && count.consumedPoints - cost <= limit) {
      this.logger.warn({ limit: what }, `An address went over its limit of ${what}`);
    }
    return count;
  }

  #limitOf(what: Tallied): number {
    const { limits } = this.options;
    return what === 'bytes' ? limits.bytesPerDay : limits.perAddress[what];
  }

  #limiter(what: Tallied): RateLimiterAbstract {
    const made = this.#limiters.get(what);
    if (made) return made;
    const duration = what === 'bytes' ? DAY_MS / 1000 : this.options.limits.windowSeconds;
    const window = { keyPrefix: what, points: this.#limitOf(what), duration };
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
