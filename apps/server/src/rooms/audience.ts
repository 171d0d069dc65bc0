import type { Change, ClosedCode, Presence, ServerMessages } from '@letreiro/core';
import {
  hostView,
  publicView,
  publish,
  seatOf,
  seatView,
  toSnapshot,
  viewFor,
  type Actor,
  type Room,
  type RoomEvent,
} from '@letreiro/core/room';

/** Somewhere to send the server's messages: one connection, or all of a room's. */
export interface Recipient {
  emit<Name extends keyof ServerMessages>(
    name: Name,
    ...message: Parameters<ServerMessages[Name]>
  ): unknown;
}

/** One connection to a room. */
export interface Member extends Recipient {
  actor: Actor;
  /** The hash of the seat's token with which it connected. */
  tokenHash: string | null;
  /** Starts or stops its getting what is sent to everyone. */
  tuneIn(): void;
  tuneOut(): void;
  /** Ends the connection. With no code the client comes back by itself. */
  close(code?: ClosedCode): void;
}

/** Up to this many connections, each change goes out at once. */
const UNBATCHED = 16;

/** Cost follows the number of socket writes, so a larger room waits longer to send more at once. */
const batchMs = (members: number): number => Math.max(50, Math.min(200, members));

interface Stage {
  everyone: Recipient;
  room: () => Room;
  presence: () => Presence;
  now: () => number;
}

/** The connections to one room on this server, and what each is still owed. */
export class Audience {
  readonly members = new Set<Member>();
  /** Snapshots are taken only between two updates, so that no update is half in one. */
  readonly #awaitingSnapshot = new Set<Member>();
  readonly #bySeat = new Map<string, Member[]>();
  readonly #hosts = new Set<Member>();
  readonly #stage: Stage;
  #sentVersion: number;
  #changes: Change[] = [];
  #staleSeats: Set<string> | 'all' = new Set();
  #isHostStale = false;
  #isUrgent = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#sentVersion = stage.room().version;
  }

  add(member: Member): void {
    const { seat, host } = member.actor;
    this.members.add(member);
    if (host) this.#hosts.add(member);
    if (seat) this.#bySeat.set(seat, [...(this.#bySeat.get(seat) ?? []), member]);
    this.sendSnapshot(member);
  }

  remove(member: Member): void {
    const { seat } = member.actor;
    member.tuneOut();
    for (const set of [this.members, this.#hosts, this.#awaitingSnapshot]) set.delete(member);
    if (seat) this.#bySeat.set(seat, this.#bySeat.get(seat)?.filter((m) => m !== member) ?? []);
  }

  sendSnapshot(member: Member): void {
    member.tuneOut();
    this.#awaitingSnapshot.add(member);
    this.sendPublic();
  }

  /** Gives everyone a fresh start, after the room has turned out to have another history. */
  restart(): void {
    this.#changes = [];
    this.#sentVersion = this.#stage.room().version;
    for (const member of this.members) {
      if (!this.#dismissIfMoved(member)) this.sendSnapshot(member);
    }
  }

  /** Takes note of an event that has just been folded into the room. */
  note(room: Room, event: RoomEvent): void {
    if (this.members.size === 0) {
      this.#sentVersion = room.version;
      this.#changes = [];
      return;
    }
    const { changes, seats, host } = publish(room, event);
    this.#changes.push(...changes);
    this.#isHostStale ||= host;
    if (seats === 'all') this.#staleSeats = 'all';
    else if (this.#staleSeats !== 'all') for (const seat of seats) this.#staleSeats.add(seat);
    if (event.type === 'seat-moved') {
      for (const member of this.#bySeat.get(event.seat) ?? []) this.#dismissIfMoved(member);
    }
  }

  /** Tells each seat what has changed for it alone. Own rows never wait for a batch. */
  sendPrivate(): void {
    const room = this.#stage.room();
    const stale = this.#staleSeats;
    this.#staleSeats = new Set();
    this.#isUrgent ||= stale === 'all';
    const version = stale === 'all' ? room.version : undefined;
    for (const seat of stale === 'all' ? this.#bySeat.keys() : stale) {
      this.#tell(this.#bySeat.get(seat) ?? [], () => ({
        me: seatView(room, seatOf(room, seat)),
        version,
      }));
    }
  }

  /** Sends what everyone is owed: now in a small room or for a new phase, else with the batch. */
  sendPublic(): void {
    if (this.members.size <= UNBATCHED || this.#isUrgent) this.#flush();
    else this.#timer ??= setTimeout(() => this.#flush(), batchMs(this.members.size));
  }

  close(code?: ClosedCode): void {
    clearTimeout(this.#timer);
    for (const member of this.members) member.close(code);
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const room = this.#stage.room();
    const { version } = room;
    if (this.#isHostStale) this.#tell(this.#hosts, () => ({ host: hostView(room), version }));
    if (version !== this.#sentVersion) {
      this.#stage.everyone.emit('update', {
        from: this.#sentVersion,
        to: version,
        changes: this.#changes,
      });
    }
    this.#sentVersion = version;
    this.#changes = [];
    this.#isHostStale = this.#isUrgent = false;
    if (this.#awaitingSnapshot.size > 0) this.#sendSnapshots(room);
  }

  #sendSnapshots(room: Room): void {
    const shared = publicView(room);
    const presence = this.#stage.presence();
    for (const member of this.#awaitingSnapshot) {
      const view = viewFor(room, member.actor, shared);
      member.emit('snapshot', toSnapshot(view, presence, this.#stage.now()));
      member.tuneIn();
    }
    this.#awaitingSnapshot.clear();
  }

  #tell(members: Iterable<Member>, message: () => Parameters<ServerMessages['private']>[0]): void {
    for (const member of members) {
      if (!this.#awaitingSnapshot.has(member)) member.emit('private', message());
    }
  }

  #dismissIfMoved(member: Member): boolean {
    const { tokenHash } = member;
    const isMoved = tokenHash !== null && !this.#stage.room().seatsByToken.has(tokenHash);
    if (isMoved) member.close('seat-moved');
    return isMoved;
  }
}
