import type { Rate } from './server-limits';

/** A token bucket. It has no timer and makes no promise, so it can stand before every command. */
export class Bucket {
  #left: number;
  #countedAt = 0;

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {
    this.#left = rate.burst;
  }

  /** Spends `cost` if that much is left. */
  take(cost = 1): boolean {
    const now = this.now();
    this.giveBack((Math.max(0, now - this.#countedAt) * this.rate.perSecond) / 1000);
    this.#countedAt = now;
    if (this.#left < cost) return false;
    this.#left -= cost;
    return true;
  }

  giveBack(amount = 1): void {
    this.#left = Math.min(this.rate.burst, this.#left + amount);
  }
}
