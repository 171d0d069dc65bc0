import type {
  AddedRow,
  Change,
  ClosedCode,
  LeanUpdate,
  Presence,
  PrivateMessage,
  RoomView,
  ServerMessages,
  SpectatorsSee,
  Update,
} from '@letreiro/core';
import {
  hostView,
  LeanWriter,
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

/** All of a room's connections. Its spectators hear last, and the more of them the less often. */
export interface Everyone extends Recipient {
  /** Sends each connection the form of an update that it asked for. */
  emitEither(whole: ['update', Update], lean: ['u', ...LeanUpdate]): void;
  /** All of them, or those who asked to see up to a level. */
  spectators(sees?: SpectatorsSee): Recipient;
}

export const isSpectator = ({ seat, host }: Actor): boolean => seat === null && !host;

/** One connection to a room. */
export interface Viewer extends Recipient {
  actor: Actor;
  /** The hash of the seat's token with which it connected. */
  tokenHash: string | null;
  /** It asked for lean messages. */
  isLean: boolean;
  /** The most that it asked to see. */
  sees: SpectatorsSee;
  /** Starts or stops its getting what is sent to everyone. */
  tuneIn(): void;
  tuneOut(): void;
  /** Ends the connection. With no code the client comes back by itself. */
  close(code?: ClosedCode): void;
}

/** Up to this many connections besides spectators, each change goes out at once. */
const UNBATCHED = 16;

/** Cost follows the number of socket writes, so a larger room waits longer to send more at once. */
const batchMs = (viewers: number): number => Math.max(50, Math.min(200, viewers));

/** What an audience is shown, and the way to reach all of it. */
interface Source {
  everyone: Everyone;
  room: () => Room;
  presence: () => Presence;
  /** The parts of a connection's view that are outside the log. */
  unlogged: (viewer: Viewer) => Pick<RoomView, 'glimpses' | 'crowd'>;
  now: () => number;
}

/** The connections to one room on this server, and what each is still owed. */
export class Audience {
  readonly viewers = new Set<Viewer>();
  /** Snapshots are taken only between two updates, so that no update is half in one. */
  readonly #awaitingSnapshot = new Set<Viewer>();
  readonly #bySeat = new Map<string, Viewer[]>();
  readonly #hosts = new Set<Viewer>();
  readonly #source: Source;
  readonly #lean = new LeanWriter();
  #spectators = 0;
  #sentVersion: number;
  #changes: Change[] = [];
  /** Each with its new row, if that is all that has changed. */
  readonly #staleSeats = new Map<string, AddedRow | undefined>();
  #areAllStale = false;
  #isHostStale = false;
  #isUrgent = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(source: Source) {
    this.#source = source;
    this.#sentVersion = source.room().version;
  }

  /** Those who have no seat. */
  readonly onlookers: Recipient = {
    emit: (name, ...message) => {
      if (this.#spectators > 0) this.#source.everyone.spectators().emit(name, ...message);
      for (const host of this.#seatlessHosts()) host.emit(name, ...message);
    },
  };

  get hasOnlookers(): boolean {
    return this.#spectators > 0 || this.#seatlessHosts().length > 0;
  }

  add(viewer: Viewer): void {
    const { seat, host } = viewer.actor;
    this.viewers.add(viewer);
    if (isSpectator(viewer.actor)) this.#spectators++;
    if (host) this.#hosts.add(viewer);
    if (seat) this.#bySeat.set(seat, [...(this.#bySeat.get(seat) ?? []), viewer]);
    this.sendSnapshot(viewer);
  }

  remove(viewer: Viewer): void {
    const { seat } = viewer.actor;
    viewer.tuneOut();
    if (isSpectator(viewer.actor)) this.#spectators--;
    for (const set of [this.viewers, this.#hosts, this.#awaitingSnapshot]) set.delete(viewer);
    if (seat) this.#bySeat.set(seat, this.#bySeat.get(seat)?.filter((m) => m !== viewer) ?? []);
  }

  sendSnapshot(viewer: Viewer): void {
    viewer.tuneOut();
    this.#awaitingSnapshot.add(viewer);
    this.#sendFor(this.viewers.size);
  }

  /** Gives everyone a fresh start, when what they were sent no longer leads to the room as it is. */
  restart(): void {
    this.#changes = [];
    this.#sentVersion = this.#source.room().version;
    for (const viewer of this.viewers) {
      if (!this.#dismissIfMoved(viewer)) this.sendSnapshot(viewer);
    }
  }

  /** Takes note of an event that has just been folded into the room. */
  note(room: Room, event: RoomEvent): void {
    if (this.viewers.size === 0) {
      this.#sentVersion = room.version;
      this.#changes = [];
      return;
    }
    const { changes, seats, row, host } = publish(room, event);
    this.#changes.push(...changes);
    this.#isHostStale ||= host;
    if (seats === 'all') this.#areAllStale = true;
    else
      for (const id of seats) this.#staleSeats.set(id, this.#staleSeats.has(id) ? undefined : row);
    if (event.type === 'seat-moved') {
      for (const viewer of this.#bySeat.get(event.seat) ?? []) this.#dismissIfMoved(viewer);
    }
  }

  /** Tells each seat what has changed for it alone. Own rows never wait for a batch. */
  sendPrivate(): void {
    const room = this.#source.room();
    const isAll = this.#areAllStale;
    const version = isAll ? room.version : undefined;
    for (const seat of (isAll ? this.#bySeat : this.#staleSeats).keys()) {
      const row = isAll ? undefined : this.#staleSeats.get(seat);
      this.#tell(this.#bySeat.get(seat) ?? [], ({ isLean }) =>
        row && isLean ? { row } : { me: seatView(room, seatOf(room, seat)), version },
      );
    }
    this.#isUrgent ||= isAll;
    this.#areAllStale = false;
    this.#staleSeats.clear();
  }

  /** Sends what everyone is owed: now in a small room or for a new phase, else with the batch. */
  sendPublic(): void {
    this.#sendFor(this.viewers.size - this.#spectators);
  }

  close(code?: ClosedCode): void {
    clearTimeout(this.#timer);
    for (const viewer of this.viewers) viewer.close(code);
  }

  #sendFor(connections: number): void {
    if (connections <= UNBATCHED || this.#isUrgent) this.#flush();
    else this.#timer ??= setTimeout(() => this.#flush(), batchMs(connections));
  }

  #seatlessHosts(): Viewer[] {
    return [...this.#hosts].filter((host) => !host.actor.seat && !this.#awaitingSnapshot.has(host));
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const room = this.#source.room();
    const { version } = room;
    if (this.#isHostStale) this.#tell(this.#hosts, () => ({ host: hostView(room), version }));
    if (version !== this.#sentVersion) {
      const update = { from: this.#sentVersion, to: version, changes: this.#changes };
      this.#source.everyone.emitEither(['update', update], ['u', ...this.#lean.write(update)]);
    }
    this.#sentVersion = version;
    this.#changes = [];
    this.#isHostStale = this.#isUrgent = false;
    if (this.#awaitingSnapshot.size > 0) this.#sendSnapshots(room);
  }

  #sendSnapshots(room: Room): void {
    const shared = publicView(room);
    const presence = this.#source.presence();
    for (const viewer of this.#awaitingSnapshot) {
      const view = { ...viewFor(room, viewer.actor, shared), ...this.#source.unlogged(viewer) };
      viewer.emit('snapshot', toSnapshot(view, presence, this.#source.now()));
      viewer.tuneIn();
    }
    this.#awaitingSnapshot.clear();
    this.#lean.forget();
  }

  #tell(viewers: Iterable<Viewer>, message: (viewer: Viewer) => PrivateMessage): void {
    for (const viewer of viewers) {
      if (!this.#awaitingSnapshot.has(viewer)) viewer.emit('private', message(viewer));
    }
  }

  #dismissIfMoved(viewer: Viewer): boolean {
    const { tokenHash } = viewer;
    const isMoved = tokenHash !== null && !this.#source.room().seatsByToken.has(tokenHash);
    if (isMoved) viewer.close('seat-moved');
    return isMoved;
  }
}
