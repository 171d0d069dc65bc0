import type { PlainCode } from '@letreiro/core';

/** All that a journal knows of an event. */
export interface Typed {
  type: string;
}

/** The first event of every log. Later in a log, it only says that a newer format starts there. */
export interface Created {
  type: 'created';
  format: number;
}

/** How the events of a log add up to a state, which is plain data: objects, arrays, maps and sets. */
export interface Folding<State, Event extends Typed> {
  /** The format that this server writes. It refuses a log of a higher one. */
  format: number;
  create: (first: Extract<Event, Created>) => State;
  /** Folds one event into the state, in place. */
  evolve: (state: State, event: Event, at: number) => void;
  /** What a checkpoint keeps, if the subject can read the rest from the log when it needs it. */
  toKeep?: (state: State) => State;
  /** For a subject that counts what it stores: an entry may hold a receipt and no event. */
  onEmptyEntry?: (state: State) => void;
  /**
   * Turns an event that was stored in an older `format` into today's, so that nothing else meets
   * an old one. `state` is what the events before it add up to.
   */
  upgrade?: (event: Event, format: number, state: State | null) => Event[];
}

/** A sort of thing that is stored as a log of events. */
export interface Subject<State, Event extends Typed> extends Folding<State, Event> {
  /** One word, which sets its logs apart from those of every other subject. */
  prefix: string;
  /** The next step that is due by itself. All such steps are committed before any command. */
  settle?: (state: State, now: number, id: string) => Event[];
  /** How long a log is kept after an append, given the state before it and its last event. */
  keepMs: (state: State, last: Event | undefined) => number;
  /** What a caller is told of a log that cannot be had. */
  refusals: Record<'missing' | 'damaged' | 'tooNew', PlainCode>;
}
