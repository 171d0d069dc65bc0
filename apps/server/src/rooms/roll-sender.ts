import type { Roll } from '../stores/room-log';
import { ROLL_EVERY_MS, type RollCall } from './roll-call';
import type { Services } from './services';

/** A newcomer asks for rolls, so a lone server repeats its own only in case that was lost. */
const ALONE_EVERY_MS = 20_000;

/** Tells the other servers in a room who is connected to this one. */
export class RollSender {
  #sent = { at: -Infinity, changes: -1 };

  constructor(
    private readonly code: string,
    private readonly rollCall: RollCall,
    private readonly services: Services,
  ) {}

  send(occasion?: Roll['occasion']): void {
    const { log, node, now } = this.services;
    if (!log.isShared) return;
    log.announce(this.code, { roll: { ...this.rollCall.roll(node), occasion } });
    this.#sent = { at: now(), changes: this.rollCall.ownChanges };
  }

  sendIfDue(now: number): void {
    const { isAlone, ownChanges } = this.rollCall;
    const isNews = !isAlone && ownChanges !== this.#sent.changes;
    if (isNews || now - this.#sent.at >= (isAlone ? ALONE_EVERY_MS : ROLL_EVERY_MS)) this.send();
  }
}
