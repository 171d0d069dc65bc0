import type { PlainCode } from '@letreiro/core';
import type { OnEvent } from './history';

/** Hears what becomes of one log while it is in memory. Whatever it throws is logged, and no more. */
export interface Listener<State, Event> {
  /** Only takes note. Others are told in the two calls below, once the entries are folded whole. */
  onEvent?: OnEvent<State, Event>;
  /** Around the acknowledgements of each commit. */
  beforeAcks?: () => void;
  afterAcks?: () => void;
  /** What it has noted is void: the store holds another history, or `onEvent` threw. */
  onReset?: () => void;
  onIdle?: () => void;
  /** Every second, for what needs no exact time. */
  onTick?: () => void;
  onClosed?: (reason: PlainCode) => void;
}

/** Stands between a queue and its listener, so that a throw cannot leave an entry half folded. */
export class GuardedListener<State, Event> {
  listener: Listener<State, Event> = {};
  #hasMissedEvent = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  readonly onEvent: OnEvent<State, Event> = (state, event, at) => {
    try {
      this.listener.onEvent?.(state, event, at);
    } catch (error) {
      this.#hasMissedEvent = true;
      this.onError(error);
    }
  };

  beforeAcks(): void {
    if (this.#hasMissedEvent) this.call(this.listener.onReset);
    this.#hasMissedEvent = false;
    this.call(this.listener.beforeAcks);
  }

  call(callback: (() => void) | undefined): void {
    try {
      callback?.();
    } catch (error) {
      this.onError(error);
    }
  }
}
