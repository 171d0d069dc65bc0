import type { Band } from '@letreiro/core';
import type { Play, Room, Row } from '@letreiro/core/room';
import type { Logger } from 'pino';
import type { SolverThreads } from '../solver/solver-threads';

export type Counter = Pick<SolverThreads, 'countWords'>;

/** A count that could not be made is asked for again after this long. */
const RETRY_MS = 2000;

/** The words left after each row of a room. A row is counted once, when it is first looked at. */
export class WordCounts {
  readonly #bands = new WeakMap<Row, Band[]>();
  readonly #wanted = new Set<Play>();
  #isCounting = false;

  constructor(
    private readonly options: { solver: Counter; logger: Logger },
    private readonly onCounted: () => void,
  ) {}

  /** The bands that are known. The rest are wanted from now on. */
  readonly bandsOf = (play: Play): Band[][] => {
    const known = this.#known(play);
    if (known.length < play.rows.length) this.#wanted.add(play);
    return known;
  };

  /** Hands all that is wanted to the solver's thread, unless it has some of this room's already. */
  async count({ settings: { language, length } }: Room): Promise<void> {
    if (this.#isCounting || this.#wanted.size === 0) return;
    const plays = [...this.#wanted].map((play) => ({
      rows: [...play.rows],
      counted: this.#known(play).length,
    }));
    this.#wanted.clear();
    this.#isCounting = true;
    const answer = await this.options.solver
      .countWords({ language, length, plays })
      .catch((error: unknown) => {
        this.options.logger.error({ err: error }, 'Words could not be counted');
        return 'busy' as const;
      });
    if (answer === 'busy') await new Promise((done) => setTimeout(done, RETRY_MS).unref());
    else plays.forEach(({ rows, counted }, play) => this.#keep(rows.slice(counted), answer[play]));
    this.#isCounting = false;
    this.onCounted();
  }

  #known({ rows }: Play): Band[][] {
    return rows.map((row) => this.#bands.get(row)).filter((bands) => bands !== undefined);
  }

  #keep(rows: Row[], bands: Band[][] = []): void {
    rows.forEach((row, index) => this.#bands.set(row, bands[index] ?? []));
  }
}
