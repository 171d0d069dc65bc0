import { refuse, type Outcome } from '@letreiro/core';
import type { Actor } from '@letreiro/core/room';
import { Bucket } from '../limits/bucket';
import type { ServerLimits } from '../limits/server-limits';

/** What one seat, host or spectator may still send. All of a seat's tabs share it. */
export interface Allowance {
  commands: Bucket;
  reactions: Bucket;
  snapshots: Bucket;
  requests: Bucket;
  connections: number;
}

/** A connection's place in a room, which must be left exactly once. */
export interface Place {
  allowance: Allowance;
  leave: () => void;
}

/** The limits within one room on one server. Reconnecting resets none of a seat's. */
export class RoomLimits {
  readonly shownReactions: Bucket;
  readonly #spectatorArrivals: Bucket;
  readonly #allowances = new Map<string, Allowance>();
  #spectators = 0;

  constructor(
    private readonly limits: ServerLimits,
    private readonly now: () => number,
  ) {
    this.shownReactions = new Bucket(limits.shownReactions, now);
    this.#spectatorArrivals = new Bucket(limits.spectatorArrivals, now);
  }

  /** The allowance of a seat or of the host. */
  of({ seat, host }: Actor): Allowance {
    const key = host || seat === null ? 'HOST' : seat;
    const allowance = this.#allowances.get(key) ?? this.#newAllowance(host);
    this.#allowances.set(key, allowance);
    return allowance;
  }

  /** Finds a new connection a place. `watching` counts the spectators on every server. */
  enter(actor: Actor, watching: number): Outcome<Place> {
    if (actor.seat === null && !actor.host) return this.#enterAsSpectator(watching);
    const allowance = this.of(actor);
    if (allowance.connections >= this.limits.connectionsPerSeat || !allowance.snapshots.take()) {
      return refuse('rate-limited');
    }
    allowance.connections++;
    return { ok: true, allowance, leave: () => allowance.connections-- };
  }

  #enterAsSpectator(watching: number): Outcome<Place> {
    // Those let in a moment ago are not in the roll call yet.
    if (Math.max(watching, this.#spectators) >= this.limits.spectators) return refuse('room-full');
    if (!this.#spectatorArrivals.take()) return refuse('rate-limited');
    this.#spectators++;
    // A spectator's resyncs are the room's to pay, or many spectators would multiply them.
    const allowance = { ...this.#newAllowance(false), snapshots: this.#spectatorArrivals };
    return { ok: true, allowance, leave: () => this.#spectators-- };
  }

  #newAllowance(isHost: boolean): Allowance {
    const { limits, now } = this;
    return {
      commands: new Bucket(isHost ? limits.hostCommands : limits.commands, now),
      reactions: new Bucket(limits.reactions, now),
      snapshots: new Bucket(limits.snapshots, now),
      requests: new Bucket(limits.requests, now),
      connections: 0,
    };
  }
}
