import { LIMITS, type Analysis, type Band } from '@letreiro/core';
import { FairQueue } from '../platform/fair-queue';
import { Thread, type ThreadOptions } from '../platform/thread';
import type { AnalysisRequest, BotGuess, BotRequest, CountRequest } from './requests';

/** Twice a full room, and ten times that in all. */
const ANALYSES = { perLane: 2 * LIMITS.seats, capacity: 20 * LIMITS.seats };

/**
 * Keeps the solver off the thread that serves rooms. Bots, analyses and counts have a thread and a
 * queue each, so none waits for another. A full queue, or a closed thread, answers `'busy'`.
 */
export class SolverThreads {
  readonly #bots: Thread<BotRequest, BotGuess>;
  readonly #analyses: Thread<AnalysisRequest, Analysis>;
  readonly #counts: Thread<CountRequest, Band[][][]>;
  readonly #turns: FairQueue;

  constructor(options?: Partial<ThreadOptions>) {
    this.#bots = new Thread('botGuess', options);
    this.#analyses = new Thread('analyse', options);
    this.#turns = new FairQueue({ ...ANALYSES, ...options });
    this.#counts = new Thread('countWords', options);
  }

  botGuess(request: BotRequest): Promise<BotGuess | 'busy'> {
    return this.#bots.run(request);
  }

  /** Words left, skill, luck and ignored hints of one seat's round. Lanes, such as rooms, take turns. */
  analyse(request: AnalysisRequest, lane: string | symbol = Symbol()): Promise<Analysis | 'busy'> {
    return this.#turns.run(lane, () => this.#analyses.run(request));
  }

  /** The band of words left: by play, by row that was not counted yet, and by board. */
  countWords(request: CountRequest): Promise<Band[][][] | 'busy'> {
    return this.#counts.run(request);
  }

  /** Stops the threads at once. */
  async close(): Promise<void> {
    await Promise.all([this.#bots.close(), this.#analyses.close(), this.#counts.close()]);
  }
}
