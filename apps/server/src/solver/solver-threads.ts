import type { Analysis } from '@letreiro/core';
import { Thread, type ThreadOptions } from '../platform/thread';
import type { AnalysisRequest, BotGuess, BotRequest } from './requests';

/**
 * Keeps the solver off the thread that serves rooms. Bots and analyses have a thread and a queue
 * each, so neither waits for the other. A full queue, or a closed thread, answers `'busy'`.
 */
export class SolverThreads {
  readonly #bots: Thread<BotRequest, BotGuess>;
  readonly #analyses: Thread<AnalysisRequest, Analysis>;

  constructor(options?: Partial<ThreadOptions>) {
    this.#bots = new Thread('botGuess', options);
    this.#analyses = new Thread('analyse', options);
  }

  botGuess(request: BotRequest): Promise<BotGuess | 'busy'> {
    return this.#bots.run(request);
  }

  /** Words left, skill, luck and ignored hints of one seat's round. */
  analyse(request: AnalysisRequest): Promise<Analysis | 'busy'> {
    return this.#analyses.run(request);
  }

  /** Stops the threads at once. */
  async close(): Promise<void> {
    await Promise.all([this.#bots.close(), this.#analyses.close()]);
  }
}
