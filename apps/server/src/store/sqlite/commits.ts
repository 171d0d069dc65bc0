import { setImmediate } from 'node:timers';
import type { Database } from './driver';
import type { Writer } from './writer';

/** Writes rows unless its condition fails, and tells whether it did. Doing it twice does no harm. */
type Append = () => boolean;

interface Waiting {
  append: Append;
  rows: number;
  resolve: (isStored: boolean | Promise<boolean>) => void;
}

/** Gives the appends of one turn of the event loop one transaction. None is answered before it ends. */
export class Commits {
  #waiting: Waiting[] = [];
  readonly #together: (group: Waiting[]) => boolean[];

  constructor(
    database: Database,
    private readonly writer: Writer,
  ) {
    this.#together = database.transaction((group: Waiting[]) => group.map((one) => one.append()));
  }

  add(append: Append, rows: number): Promise<boolean> {
    return new Promise((resolve) => {
      if (this.#waiting.push({ append, rows, resolve }) === 1)
        setImmediate(() => void this.flush());
    });
  }

  /** Never rejects. If the transaction fails, each append is tried alone, and fails alone. */
  async flush(): Promise<void> {
    const group = this.#waiting;
    this.#waiting = [];
    const outcomes =
      group.length > 1
        ? await this.writer.write(() => this.#together(group)).catch(() => undefined)
        : undefined;
    group.forEach((one, index) => one.resolve(outcomes?.[index] ?? this.#alone(one)));
  }

  #alone(one: Waiting): Promise<boolean> {
    // One statement is its own transaction.
    return this.writer.write(one.rows > 1 ? () => this.#together([one])[0] === true : one.append);
  }
}
