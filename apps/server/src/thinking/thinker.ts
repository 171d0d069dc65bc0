import type { Analysis } from '@letreiro/core';
import { Lane, type LaneOptions } from './lane';
import type { AnalysisRequest, BotRequest } from './requests';

/**
 * Runs the solver off the thread that serves rooms. Bots and analyses have a thread and a queue
 * each, so neither waits for the other. A full queue, or a closed thinker, answers `'busy'`.
 */
export class Thinker {
  readonly #bots: Lane<BotRequest, Uppercase<string> | null>;
  readonly #analyses: Lane<AnalysisRequest, Analysis>;

  constructor({ capacity = 256, idleMs = 300_000 }: Partial<LaneOptions> = {}) {
    this.#bots = new Lane('botGuess', { capacity, idleMs });
    this.#analyses = new Lane('analyse', { capacity, idleMs });
  }

  /**
   * A bot's next guess, or null when it knows no word that the rules allow. It comes in capitals,
   * as on the tiles, which tells the English word BUSY from a full queue.
   */
  botGuess(request: BotRequest): Promise<Uppercase<string> | null | 'busy'> {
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
