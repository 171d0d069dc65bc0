import { isDiscreet, type Presence } from '@letreiro/core';
import { deputyOf, seated, type Actor, type Attendance, type Room } from '@letreiro/core/room';
import type { Roll } from './notices';

/** How long a seat counts as present after its last contact, or after the room loads. */
const GRACE_MS = 30_000;
/** How often a server repeats its roll, and how long the others go on believing it. */
export const ROLL_EVERY_MS = 4000;
const ROLL_STALE_MS = 10_000;

/** Stands for the host among seat ids, which are in lower case. */
const HOST = 'HOST';

const keysOf = ({ seat, host }: Actor): string[] => [
  ...(seat ? [seat] : []),
  ...(host ? [HOST] : []),
];

/** Who is in a room, on this server and on the others. */
export class RollCall implements Attendance {
  /** Counts every change, so that a caller can tell cheaply whether there was one. */
  changes = 0;
  /** The same, for this server's own roll. */
  ownChanges = 0;
  #spectators = 0;
  readonly #connections = new Map<string, number>();
  readonly #others = new Map<string, { connected: Set<string>; spectators: number; at: number }>();
  readonly #lastContact = new Map<string, number>();
  readonly #now: () => number;
  /** Before this, anyone may have been connected without this server's knowing. */
  #listeningSince: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#listeningSince = now();
  }

  readonly isConnected = (key: string): boolean => {
    if (this.#connections.has(key)) return true;
    for (const { connected } of this.#others.values()) if (connected.has(key)) return true;
    return false;
  };

  readonly isPresent = (key: string, graceMs = GRACE_MS): boolean =>
    this.isConnected(key) ||
    this.#now() < Math.max(this.#lastContact.get(key) ?? 0, this.#listeningSince) + graceMs;

  readonly isHostPresent = (): boolean => this.isPresent(HOST);

  get isHostConnected(): boolean {
    return this.isConnected(HOST);
  }

  /** Notes a connection that has opened (+1) or closed (-1). */
  count(actor: Actor, change: 1 | -1): void {
    const keys = keysOf(actor);
    if (keys.length === 0) this.#spectators += change;
    for (const key of keys) {
      const open = (this.#connections.get(key) ?? 0) + change;
      if (open > 0) this.#connections.set(key, open);
      else this.#connections.delete(key);
      this.touch(key);
    }
    this.changes++;
    this.ownChanges++;
  }

  /** Notes a contact that is not a connection, such as taking the seat. */
  touch(key: string): void {
    this.#lastContact.set(key, this.#now());
    this.changes++;
  }

  /** This server's roll, for the others. */
  roll(node: string): Roll {
    return { node, connected: [...this.#connections.keys()], spectators: this.#spectators };
  }

  /** Whether no other server is known to have the room. */
  get isAlone(): boolean {
    return this.#others.size === 0;
  }

  /** Takes in another server's roll, and says whether that server was unknown. */
  hear({ node, connected, spectators, occasion }: Roll): boolean {
    const at = this.#now();
    const before = this.#others.get(node);
    for (const key of [...(before?.connected ?? []), ...connected]) this.#lastContact.set(key, at);
    if (occasion === 'goodbye') this.#others.delete(node);
    else this.#others.set(node, { connected: new Set(connected), spectators, at });
    const isRepeat =
      before?.spectators === spectators &&
      before.connected.size === connected.length &&
      connected.every((key) => before.connected.has(key));
    if (!isRepeat || occasion === 'goodbye') this.changes++;
    return !before;
  }

  /** Rolls may have been missed, and no round may end because this server could not hear them. */
  allowForGap(): void {
    this.#listeningSince = this.#now();
    for (const other of this.#others.values()) other.at = this.#listeningSince;
  }

  /** Forgets the servers that have fallen silent. */
  forgetSilent(): void {
    for (const [node, { at }] of this.#others) {
      if (this.#now() - at < ROLL_STALE_MS) continue;
      this.#others.delete(node);
      this.changes++;
    }
  }

  get spectators(): number {
    return [...this.#others.values()].reduce(
      (sum, other) => sum + other.spectators,
      this.#spectators,
    );
  }

  /** What the screens show. */
  presence(room: Room): Presence {
    const seats = isDiscreet(room.settings.kind) ? [] : seated(room);
    const away = seats.flatMap(({ profile: { id }, tokenHash }) =>
      tokenHash === null || this.isConnected(id) ? [] : id,
    );
    const deputy = deputyOf(room, this);
    return { away, hostAway: !this.isHostPresent(), deputy, spectators: this.spectators };
  }
}
