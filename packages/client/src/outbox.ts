import { refuse, type Ack, type Command, type Refusal } from '@letreiro/core';
import { backOff, isTemporary } from './retry';

/** Keeps unanswered guesses across a reload. */
export interface OutboxStorage {
  load(): Command[];
  save(commands: Command[]): void;
}

interface Courier {
  /** Sends once, when connected. Null means that no answer came. */
  deliver(command: Command): Promise<Ack | null>;
  onChange(pending: Command[]): void;
  onAnswer(command: Command, ack: Ack): void;
}

/** Sends commands in order, each again and again under its id until the server settles it. */
export class Outbox {
  #pending: Command[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #closedWith: Refusal | null = null;
  readonly #courier: Courier;
  readonly #storage: OutboxStorage | undefined;

  constructor(courier: Courier, storage?: OutboxStorage) {
    this.#courier = courier;
    this.#storage = storage;
  }

  send(command: Command): Promise<Ack> {
    this.#keep([...this.#pending, command]);
    const answered = this.#last.then(async () => {
      const ack = await this.#settle(command);
      this.#keep(this.#pending.filter((other) => other !== command));
      this.#courier.onAnswer(command, ack);
      return ack;
    });
    // A listener that throws fails this command's promise, and must not hold up those after it.
    this.#last = answered.catch(() => undefined);
    return answered;
  }

  /** Refuses whatever is unanswered, but leaves it in storage for the next connection. */
  close(reason: Refusal): void {
    this.#closedWith = reason;
  }

  async #settle(command: Command): Promise<Ack> {
    for (let attempt = 0; !this.#closedWith; attempt++) {
      const ack = await this.#courier.deliver(command);
      // A reaction is of its moment, and must not hold a guess back.
      if (command.type === 'react' || command.type === 'cheer') return ack ?? refuse('unavailable');
      if (ack && !isTemporary(ack)) return ack;
      if (ack) await backOff(attempt);
    }
    return refuse(this.#closedWith);
  }

  #keep(pending: Command[]): void {
    this.#pending = pending;
    if (!this.#closedWith) this.#storage?.save(pending.filter(({ type }) => type === 'guess'));
    this.#courier.onChange(pending);
  }
}
