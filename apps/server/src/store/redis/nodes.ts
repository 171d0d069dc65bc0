import { messageOf } from '../../platform/start-error';
import { StoreOffline } from '../log';
import { addressOf, dial, type Connection } from './connection';
import { askOnce, RedisLink } from './link';
import { redirectIn, slotOf, type Address, type SlotRange } from './slots';

const MOST_REDIRECTS = 5;
/** While a primary is down, a Cluster is asked this often whether another has taken over. */
const TROUBLED_MS = 500;
const CALM_MS = 10_000;

type Work<Reply> = (connection: Connection) => Promise<Reply>;

/** What is told of each node, by its host and port. */
export interface NodeEvents {
  onUp: (node: string) => void;
  onDown: (node: string, error: unknown) => void;
}

/**
 * A single Redis, or the primaries of a Cluster. Each has a link of its own, so one that is dead
 * or frozen fails its own keys and no others: node-redis's cluster client has no such deadline.
 */
export class RedisNodes {
  readonly #links = new Map<string, RedisLink>();
  #owners: { from: number; to: number; link: RedisLink }[] = [];
  #mappedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly url: URL,
    readonly isCluster: boolean,
    private readonly events: NodeEvents,
  ) {}

  /** How many primaries there are. */
  get size(): number {
    return this.#links.size;
  }

  /** The primaries that can be reached, by their host and port. */
  get reachable(): [node: string, link: RedisLink][] {
    return [...this.#links].filter(([, link]) => link.isUp);
  }

  /** Resolves once a primary answers. The others are tried until they do. */
  async open(): Promise<void> {
    if (this.isCluster) await this.#map();
    else this.#owners = [{ from: 0, to: Infinity, link: this.#linkTo(addressOf(this.url)) }];
    const [error] = await Promise.all([...this.#links.values()].map((link) => link.firstTry));
    if (this.reachable.length === 0)
      throw error instanceof Error ? error : new Error('it has no primary');
    if (this.isCluster) this.#keepMapping();
  }

  linkFor(key: string): RedisLink | undefined {
    const slot = this.isCluster ? slotOf(key) : 0;
    return this.#owners.find(({ from, to }) => from <= slot && slot <= to)?.link;
  }

  /** Does something wherever `key` lives. */
  run<Reply>(key: string, work: Work<Reply>): Promise<Reply> {
    const link = this.linkFor(key);
    if (link) return this.#runOn(link, work, MOST_REDIRECTS);
    return Promise.reject(new StoreOffline('No primary has this slot'));
  }

  send<Reply>(key: string, command: string[]): Promise<Reply> {
    return this.run(key, (connection) => connection.send<Reply>(command));
  }

  /** Sends a command to every primary that can be reached. */
  sendToEach<Reply>(command: string[]): Promise<Reply>[] {
    const replies = this.reachable.map(([, link]) => link.send<Reply>(command));
    return replies.length > 0 ? replies : [Promise.reject(new StoreOffline('Redis is away'))];
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const link of this.#links.values()) link.close();
  }

  #runOn<Reply>(link: RedisLink, work: Work<Reply>, hops: number, asks = false): Promise<Reply> {
    const asking: Work<Reply> = (connection) =>
      Promise.all([connection.send(['ASKING']), work(connection)]).then(([, reply]) => reply);
    return link.run(asks ? asking : work).catch(async (error: unknown) => {
      // After a failover, the same address leads to the new primary only on a new connection.
      if (messageOf(error).startsWith('READONLY')) link.drop(error);
      const redirect = redirectIn(messageOf(error));
      if (!redirect || hops === 0 || this.#isClosed) throw error;
      if (redirect.isForGood) this.#mappedAt = -Infinity;
      const next = this.#linkTo(redirect);
      await next.firstTry;
      return this.#runOn(next, work, hops - 1, !redirect.isForGood);
    });
  }

  #linkTo(given: Address): RedisLink {
    const address = { host: given.host || addressOf(this.url).host, port: given.port };
    const node = `${address.host}:${address.port}`;
    const link =
      this.#links.get(node) ??
      new RedisLink(dial(this.url, address), {
        onUp: () => this.events.onUp(node),
        onDown: (error) => this.events.onDown(node, error),
      });
    this.#links.set(node, link);
    return link;
  }

  /** Learns which primary has which slots. Any node can say, so the one in the address may die. */
  async #map(): Promise<void> {
    const question = ['CLUSTER', 'SLOTS'];
    const ranges = await (this.reachable.length > 0
      ? Promise.any(this.sendToEach<SlotRange[]>(question))
      : askOnce<SlotRange[]>(dial(this.url), question));
    if (this.#isClosed) return;
    this.#mappedAt = performance.now();
    this.#owners = ranges.map(([from, to, [host, port]]) => ({
      from,
      to,
      link: this.#linkTo({ host: host ?? '', port }),
    }));
    for (const [node, link] of this.#links) {
      if (this.#owners.some((owner) => owner.link === link)) continue;
      link.close();
      this.#links.delete(node);
    }
  }

  #keepMapping(): void {
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => {
      const isCalm =
        this.reachable.length === this.size && performance.now() - this.#mappedAt < CALM_MS;
      const next = () => this.#keepMapping();
      if (isCalm) next();
      else this.#map().then(next, next);
    }, TROUBLED_MS);
  }
}
