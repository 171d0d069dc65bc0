import type { Glimpse, SpectatorsSee } from '@letreiro/core';
import { glimpsesFrom, hasGlimpses, vantageOf, type Room, type Vantage } from '@letreiro/core/room';
import type { Logger } from 'pino';
import { isSpectator, type Everyone, type Recipient, type Viewer } from './audience';
import { WordCounts, type Counter } from './word-counts';

type Glimpses = Record<string, Glimpse>;

const SPECTATOR = { seat: null, host: false };

/** Long enough for the guess's own answer to be gone. A larger room gathers more at once. */
const delayMs = ({ seats }: Room): number => 20 + Math.min(seats.size, 230);

/** The same for all who see the same. */
const nameOf = (vantage: Vantage): string =>
  'level' in vantage ? vantage.level : vantage.solved.map(({ keys }) => keys).join(' ');

const changedFrom = (before: Glimpses | undefined, now: Glimpses): Glimpses =>
  Object.fromEntries(
    Object.entries(now).filter(([id, one]) => JSON.stringify(one) !== JSON.stringify(before?.[id])),
  );

function send(to: Recipient, glimpses: Glimpses): void {
  if (Object.keys(glimpses).length > 0) to.emit('glimpses', glimpses);
}

interface Source {
  room: () => Room;
  viewers: () => Iterable<Viewer>;
  everyone: Everyone;
  solver: Counter;
  logger: Logger;
}

/**
 * Sends each connection what it may see beyond marks. It works a moment after a change and never on
 * a command's way, and only for the vantages from which somebody is looking.
 */
export class GlimpseFeed {
  readonly #counts: WordCounts;
  /** What was last sent, by vantage. */
  #sent = new Map<string, Glimpses>();
  /** The vantage that each connection has been kept up with, since its snapshot. */
  readonly #following = new WeakMap<Viewer, string | null>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly source: Source) {
    this.#counts = new WordCounts(source, () => this.#refresh());
  }

  /** The room has changed. */
  touch(): void {
    const room = this.source.room();
    if (!hasGlimpses(room.settings)) return;
    this.#timer ??= setTimeout(() => this.#refresh(), delayMs(room)).unref();
  }

  /** All that a connection may see, for its snapshot. */
  startFor(viewer: Viewer): Glimpses | undefined {
    const room = this.source.room();
    const vantage = vantageOf(room, viewer.actor, viewer.sees);
    this.#following.set(viewer, vantage && nameOf(vantage));
    if (!vantage) return undefined;
    this.touch();
    return glimpsesFrom(room, vantage, this.#counts.bandsOf);
  }

  #refresh(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const room = this.source.room();
    const sights = new Map<string, { whole: Glimpses; news: Glimpses }>();
    const lookFrom = (vantage: Vantage) => {
      const name = nameOf(vantage);
      const known = sights.get(name);
      if (known) return known;
      const whole = glimpsesFrom(room, vantage, this.#counts.bandsOf);
      const sight = { whole, news: changedFrom(this.#sent.get(name), whole) };
      sights.set(name, sight);
      return sight;
    };

    const limits = new Set<SpectatorsSee>();
    for (const viewer of this.source.viewers()) {
      if (isSpectator(viewer.actor)) limits.add(viewer.sees);
      else if (this.#following.has(viewer)) {
        const vantage = vantageOf(room, viewer.actor, viewer.sees);
        const name = vantage && nameOf(vantage);
        const isNew = name !== this.#following.get(viewer);
        if (vantage) send(viewer, lookFrom(vantage)[isNew ? 'whole' : 'news']);
        this.#following.set(viewer, name);
      }
    }
    for (const limit of limits) {
      const vantage = vantageOf(room, SPECTATOR, limit);
      if (vantage) send(this.source.everyone.spectators(limit), lookFrom(vantage).news);
    }
    this.#sent = new Map([...sights].map(([name, { whole }]) => [name, whole]));
    void this.#counts.count(room);
  }
}
