import type { Roll } from './notices';
import { ROLL_EVERY_MS, type RollCall } from './roll-call';

/** A newcomer asks for rolls, so a lone server repeats its own only in case that was lost. */
const ALONE_EVERY_MS = 20_000;

/** Tells the other servers in a room who is connected to this one. */
export class RollSender {
  #sent = { at: -Infinity, changes: -1 };

  constructor(
    private readonly node: string,
    private readonly rollCall: RollCall,
    private readonly now: () => number,
    private readonly announce: (roll: Roll) => void,
  ) {}

  send(occasion?: Roll['occasion']): void {
    this.announce({ ...this.rollCall.roll(this.node), occasion });
    this.#sent = { at: this.now(), changes: this.rollCall.ownChanges };
  }

  sendIfDue(): void {
    const { isAlone, ownChanges } = this.rollCall;
    const isNews = !isAlone && ownChanges !== this.#sent.changes;
    if (isNews || this.now() - this.#sent.at >= (isAlone ? ALONE_EVERY_MS : ROLL_EVERY_MS))
      this.send();
  }
}
