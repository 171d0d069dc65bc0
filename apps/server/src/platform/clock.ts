import { uptime } from 'node:os';
import type { Logger } from 'pino';

/** A smaller step of the system's clock is taken for drift, and followed. */
const JUMP_MS = 1000;
/** How long a new setting of the system's clock must stand before it is believed. */
export const SETTLING_MS = 10 * 60_000;
/** Some systems count their uptime in whole seconds. */
const UPTIME_ERROR_MS = 2000;

/** The server's time, in milliseconds since 1970. */
export interface Clock {
  readonly now: () => number;
  /** `now` without its leaps, which measures the time that passes. */
  readonly steady: () => number;
  /** The jumps that `now` has followed, summed. */
  readonly leaps: () => number;
  /** Whether `now` has stood long enough to erase something on its word. */
  readonly isSure: () => boolean;
  /** Awaited before `now` leaps forward. If it rejects, the leap is put off. */
  beforeLeap?: (from: number, to: number) => Promise<void>;
  stop(): void;
}

/** A clock that believes `now`, whatever it says. */
export const trusting = (now: () => number): Clock => ({
  now,
  steady: now,
  leaps: () => 0,
  isSure: () => true,
  stop: () => undefined,
});

/** The three clocks that a system has. */
const SYSTEM = {
  /** Anyone can set it. */
  wall: () => Date.now(),
  /** Nobody can set it, but it may stop while the computer sleeps. */
  awake: () => performance.now(),
  /** It counts sleep too, but is coarse and slow to read. */
  sinceBoot: () => uptime() * 1000,
};

/** The system's clock without its jumps. A jump that stands is followed later, as a leap. */
export class SteadyClock implements Clock {
  beforeLeap: Clock['beforeLeap'];
  /** How far the wall clock was from the awake one, when they were last read. */
  #gap: number;
  #asleep: number;
  /** The jumps of the wall clock, summed. */
  #jumps = 0;
  #leaps = 0;
  #steady = -Infinity;
  #sureFrom: number;
  /** Until then, the time that it started with has not stood as long as a new setting must. */
  readonly #doubtedUntil: number;
  #isLeaping = false;
  readonly #ticker = setInterval(() => void this.#followIfSettled(), 1000).unref();

  constructor(
    private readonly logger: Logger,
    private readonly system = SYSTEM,
  ) {
    this.#gap = system.wall() - system.awake();
    this.#asleep = system.sinceBoot() - system.awake();
    // It may have been set while no server ran.
    this.#sureFrom = this.#doubtedUntil = system.wall() + SETTLING_MS;
  }

  readonly now = (): number => this.#read() + this.#leaps;

  readonly steady = (): number => this.#read();

  readonly leaps = (): number => this.#leaps;

  readonly isSure = (): boolean => this.#read() >= this.#sureFrom && this.#jumps === this.#leaps;

  stop(): void {
    clearInterval(this.#ticker);
  }

  #read(): number {
    const wall = this.system.wall();
    const step = wall - this.system.awake() - this.#gap;
    this.#gap += step;
    if (Math.abs(step) > JUMP_MS) this.#onStep(step, wall);
    return (this.#steady = Math.max(this.#steady, wall - this.#jumps));
  }

  #onStep(step: number, wall: number): void {
    const slept = this.system.sinceBoot() - this.system.awake() - this.#asleep;
    this.#asleep += slept;
    const hasSlept = slept > JUMP_MS;
    if (hasSlept && Math.abs(step - slept) < UPTIME_ERROR_MS) return;
    this.#jumps += Math.round(hasSlept ? step - slept : step);
    const isUndone = Math.abs(this.#jumps - this.#leaps) <= JUMP_MS;
    if (isUndone) this.#jumps = this.#leaps;
    this.#sureFrom = wall - this.#jumps + SETTLING_MS;
    if (isUndone) return;
    if (this.#isPutBack(wall - this.#jumps)) return this.#follow(this.#jumps);
    this.logger.warn(
      { seconds: Math.round((this.#jumps - this.#leaps) / 1000) },
      "The computer's clock has jumped. Letreiro keeps its own time, and follows if the clock stays so for ten minutes",
    );
  }

  /**
   * Being ahead closes homework and hides rooms, and being behind for a while harms nothing. So a
   * step back is followed at once if it undoes a leap, or corrects the clock of a recent start.
   */
  #isPutBack(steady: number): boolean {
    if (this.#jumps > this.#leaps || this.#isLeaping) return false;
    return steady < this.#doubtedUntil || Math.abs(this.#jumps) < this.#leaps;
  }

  #follow(jumps: number): void {
    this.#leaps = jumps;
    this.logger.warn("Letreiro now follows the computer's clock");
  }

  async #followIfSettled(): Promise<void> {
    const from = this.now();
    const jumps = this.#jumps;
    if (jumps === this.#leaps || this.#steady < this.#sureFrom || this.#isLeaping) return;
    this.#isLeaping = true;
    try {
      if (jumps > this.#leaps) await this.beforeLeap?.(from, from + jumps - this.#leaps);
      this.#follow(jumps);
    } catch (err) {
      this.logger.error({ err }, "The computer's clock could not be followed yet");
    }
    this.#sureFrom = this.#steady + SETTLING_MS;
    this.#isLeaping = false;
  }
}
