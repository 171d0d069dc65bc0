import { codeId } from '../platform/code-id';
import type { Log } from '../store/log';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint';
import { History } from './history';
import { readInPages } from './pages';
import type { Folding, Typed } from './subject';

/** Fewer characters of log than this fold in about a millisecond. */
const LEAST_SAVED = 32 * 1024;
/** A log in use must grow by this many times its checkpoint's size, so a guess pays little for them. */
const GROWTH_IN_USE = 2;

/** Brings a subject's logs into memory, from their checkpoints where they have them, and writes those. */
export class Loader<State, Event extends Typed> {
  /** How far each history had come at its last checkpoint, and that checkpoint's size. */
  readonly #saved = new WeakMap<History<State, Event>, { at: number; size: number }>();

  constructor(
    private readonly folding: Folding<State, Event>,
    private readonly log: Log,
    private readonly code = codeId(),
  ) {}

  /** Undefined if there is no such log. */
  async load(id: string): Promise<History<State, Event> | undefined> {
    let history = await this.#restore(id);
    // A checkpoint of another history, such as one from before an erasure, ends here too.
    while (!(await readInPages(this.log, id, (page) => history.read(page), history.head)))
      history = new History(this.folding);
    return history.head.length > 0 ? history : undefined;
  }

  /** Whether enough has been appended for a new checkpoint to be worth its cost. */
  isDue(history: History<State, Event>, isLeaving: boolean): boolean {
    const { at = 0, size = 0 } = this.#saved.get(history) ?? {};
    const least = isLeaving ? LEAST_SAVED : Math.max(4 * LEAST_SAVED, GROWTH_IN_USE * size);
    // What an upgrade remembers of older events is not in the state.
    return history.size - at >= least && history.format === this.folding.format;
  }

  async save(id: string, history: History<State, Event>): Promise<void> {
    const { head, size: at } = history;
    // Noted first, so that a state which is too large, or a full store, is not tried every second.
    this.#saved.set(history, { at, size: at });
    const state = this.folding.toKeep?.(history.state) ?? history.state;
    const checkpoint = encodeCheckpoint({ ...history.folded, state }, this.code);
    // One that is nearly as large as its log is no quicker to read.
    if (!checkpoint || checkpoint.length > 0.75 * at) return;
    this.#saved.set(history, { at, size: checkpoint.length });
    await this.log.saveCheckpoint(id, head, checkpoint).catch(() => undefined);
  }

  async #restore(id: string): Promise<History<State, Event>> {
    const stored = await this.log.checkpoint(id);
    const folded = stored && decodeCheckpoint<State>(stored, this.code);
    const history = new History(this.folding, folded);
    if (folded) this.#saved.set(history, { at: folded.size, size: stored.length });
    return history;
  }
}
