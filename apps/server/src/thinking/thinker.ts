import type { Analysis } from '@letreiro/core';
import type { Reading, ReadRequest } from '../word-lists/read';
import { Lane, type LaneOptions } from './lane';
import type { AnalysisRequest, BotRequest } from './requests';

/** Each file that waits holds up to 2 MB. */
const WAITING_FILES = 32;

/**
 * Keeps slow work off the thread that serves rooms. Bots, analyses and uploads have a thread and a
 * queue each, so none waits for another. A full queue, or a closed thinker, answers `'busy'`.
 */
export class Thinker {
  readonly #bots: Lane<BotRequest, Uppercase<string> | null>;
  readonly #analyses: Lane<AnalysisRequest, Analysis>;
  readonly #uploads: Lane<ReadRequest, Reading>;

  constructor({ capacity = 256, idleMs = 300_000 }: Partial<LaneOptions> = {}) {
    this.#bots = new Lane('botGuess', { capacity, idleMs });
    this.#analyses = new Lane('analyse', { capacity, idleMs });
    this.#uploads = new Lane('readWords', { capacity: WAITING_FILES, idleMs });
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

  /** The words in an uploaded file. */
  readWords(request: ReadRequest): Promise<Reading | 'busy'> {
    return this.#uploads.run(request);
  }

  /** Stops the threads at once. */
  async close(): Promise<void> {
    await Promise.all([this.#bots.close(), this.#analyses.close(), this.#uploads.close()]);
  }
}
