import type { Log } from '../store/log';
import { parseEntry, type Receipt } from './history';

/** How many commands that changed nothing a log in memory remembers. */
const MOST_UNSTORED = 256;

/** Finds the answers that one log's commands have had. */
export class Answered {
  /** Oldest first. Forgetting one is safe: it had no effect, so a retry cannot be a second. */
  readonly #unstored = new Map<string, Receipt>();

  constructor(
    private readonly log: Pick<Log, 'at'>,
    private readonly id: string,
  ) {}

  /** Keeps the receipt of a command that changed nothing, and so was not stored. */
  note(receipt: Receipt): void {
    this.#unstored.set(receipt.key, receipt);
    const [oldest] = this.#unstored.keys();
    if (oldest && this.#unstored.size > MOST_UNSTORED) this.#unstored.delete(oldest);
  }

  unstored(key: string): Receipt | undefined {
    return this.#unstored.get(key);
  }

  /** The receipts at some places of the log. */
  async stored(places: number[]): Promise<Receipt[]> {
    const entries = await Promise.all(places.map((place) => this.log.at(this.id, place)));
    return entries.flatMap((entry) => (entry && parseEntry(entry).receipt) ?? []);
  }
}
