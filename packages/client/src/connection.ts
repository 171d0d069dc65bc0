import {
  applyPrivate,
  applyUpdate,
  expandUpdate,
  LIMITS,
  parseRoomCode,
  PROTOCOL,
  refuse,
  type Ack,
  type Change,
  type Cheers,
  type ClientMessages,
  type ClosedCode,
  type Command,
  type Intent,
  type Presence,
  type PrivateMessage,
  type Reaction,
  type Refusal,
  type RoomView,
  type ServerMessages,
  type SpectatorsSee,
  type Update,
} from '@letreiro/core';
import { io, type Socket } from 'socket.io-client';
import { Outbox, type OutboxStorage } from './outbox';
import { randomId } from './random-id';
import { backOff } from './retry';
import { chooseTransports, type TransportMemory } from './transports';

const ACK_TIMEOUT_MS = 6000;

/** Where to connect, and as whom. With neither token the connection is a spectator's. */
export interface ConnectionOptions {
  /** The server's address, such as `http://localhost:3000`. */
  url: string;
  code: string;
  token?: string;
  hostToken?: string;
  /** Asks to be sent no more than this, whatever the room's `spectatorsSee`: for a stream. */
  sees?: SpectatorsSee;
  /** A random id under which a spectator's pick counts once, from one connection to the next. */
  spectatorId?: string;
  storage?: OutboxStorage;
  /** Spares later connections the wait, on a network that swallows WebSockets. */
  transportMemory?: TransportMemory;
}

/** All that a connection knows. It is replaced, never changed. */
export interface ConnectionState {
  /** `unavailable`: the server answers but cannot store. Only `closed` does not heal by itself. */
  status: 'connecting' | 'online' | 'reconnecting' | 'unavailable' | 'closed';
  /** Why the server closed the connection. */
  closedBy: ClosedCode | Refusal['code'] | null;
  view: RoomView | null;
  presence: Presence;
  /** Commands that the server has not answered yet. */
  pending: Command[];
}

/** What a connection tells its listeners. */
export interface ConnectionEvents {
  state: [state: ConnectionState];
  /** The public changes of one update, and the view after them. */
  changes: [changes: Change[], view: RoomView];
  /** Also fires for guesses restored from storage. */
  answer: [command: Command, ack: Ack];
  reaction: [reaction: Reaction];
  cheers: [cheers: Cheers];
}

type Listeners = { [Name in keyof ConnectionEvents]: Set<(...a: ConnectionEvents[Name]) => void> };

/** A connection to one room. It reconnects, keeps the view current and never loses a command. */
export class RoomConnection {
  #state: ConnectionState = {
    status: 'connecting',
    closedBy: null,
    view: null,
    presence: { away: [], hostAway: false, spectators: 0 },
    pending: [],
  };
  #clockOffset = 0;
  #clockGap = Date.now() - performance.now();
  #held: PrivateMessage[] = [];
  readonly #socket: Socket<ServerMessages, ClientMessages>;
  readonly #outbox: Outbox;
  readonly #listeners: Listeners = {
    state: new Set(),
    changes: new Set(),
    answer: new Set(),
    reaction: new Set(),
    cheers: new Set(),
  };

  constructor(options: ConnectionOptions) {
    const { url, code, token, hostToken, sees, spectatorId = randomId() } = options;
    const { storage, transportMemory } = options;
    this.#socket = io(new URL(url).origin, {
      auth: { protocol: PROTOCOL, code, token, hostToken, lean: true, sees, spectatorId },
      // A proxy may keep a room's connections on one server by this. The server does not read it.
      query: { room: parseRoomCode(code) ?? '' },
      tryAllTransports: true,
      autoConnect: false,
      forceNew: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1500,
    });
    chooseTransports(this.#socket, transportMemory);
    this.#outbox = new Outbox(
      {
        deliver: (command) => this.#deliver(command),
        onChange: (pending) => this.#set({ pending }),
        onAnswer: (command, ack) => this.#emit('answer', command, ack),
      },
      storage,
    );
    this.#listen();
    this.#socket.connect();
    for (const command of storage?.load() ?? []) void this.#outbox.send(command);
  }

  /** The view, the connection's status and the commands on their way. */
  get state(): ConnectionState {
    return this.#state;
  }

  /** The server's time, whatever this device's clock says. */
  readonly now = (): number => {
    // The two clocks part when the device's is set, and the server must then be asked again.
    const gap = Date.now() - performance.now();
    if (Math.abs(gap - this.#clockGap) > 1000) this.#readClock();
    this.#clockGap = gap;
    return Date.now() + this.#clockOffset;
  };

  /** Adds a listener, and returns the function that removes it. */
  on<Name extends keyof ConnectionEvents>(
    name: Name,
    listener: (...details: ConnectionEvents[Name]) => void,
  ): () => void {
    this.#listeners[name].add(listener);
    return () => this.#listeners[name].delete(listener);
  }

  /** Resolves with the first view that passes `test`, or with null once the connection closes. */
  async until(test: (view: RoomView) => unknown = () => true): Promise<RoomView | null> {
    const { status, view } = await this.#when(({ view }) => view !== null && Boolean(test(view)));
    return status === 'closed' ? null : view;
  }

  /** Sends a command, as often as it takes, and resolves with the server's answer. */
  send(intent: Intent): Promise<Ack> {
    const command = { ...intent, id: randomId() };
    // The server would hang up on it, and the retries would never end.
    const tooLarge =
      new TextEncoder().encode(JSON.stringify(command)).length > LIMITS.messageBytes - 64;
    return tooLarge ? Promise.resolve(refuse('too-large')) : this.#outbox.send(command);
  }

  /** Guesses in the round that this seat is playing. */
  async guess(word: string): Promise<Ack> {
    const view = this.#state.view ?? (await this.until());
    if (!view) return refuse('unavailable');
    return this.send({ type: 'guess', round: view.me?.play?.round ?? view.room.round, word });
  }

  /** Leaves for good. The seat stays, and its token opens it again. */
  close(): void {
    this.#close(null);
  }

  #listen(): void {
    const socket = this.#socket;
    socket.on('snapshot', (snapshot) => {
      const { version, room, players, me, host, glimpses, crowd, presence, serverTime } = snapshot;
      // Good to within the delay on the way here, until a round trip gives a better reading.
      this.#clockOffset = serverTime - Date.now();
      this.#held = [];
      const status = presence.unavailable ? 'unavailable' : 'online';
      this.#set({ status, view: { version, room, players, me, host, glimpses, crowd }, presence });
      this.#readClock();
    });
    socket.on('update', (update) => this.#onUpdate(update));
    socket.on('u', (...lean) => {
      const { view } = this.#state;
      if (view) this.#onUpdate(expandUpdate(view, lean));
    });
    socket.on('private', (message) => {
      const { view } = this.#state;
      if (!view) return;
      this.#held.push(message);
      this.#set({ view: this.#withHeld(view) });
    });
    socket.on('presence', (presence) => this.#onPresence(presence));
    socket.on('reaction', (reaction) => this.#emit('reaction', reaction));
    socket.on('glimpses', (changed) => {
      const { view } = this.#state;
      if (view) this.#set({ view: { ...view, glimpses: { ...view.glimpses, ...changed } } });
    });
    socket.on('crowd', (crowd) => {
      const { view } = this.#state;
      if (view) this.#set({ view: { ...view, crowd } });
    });
    socket.on('cheers', (cheers) => this.#emit('cheers', cheers));
    socket.on('closed', ({ code }) => this.#close(code));
    socket.on('disconnect', () => this.#interrupted('reconnecting'));
    socket.on('connect_error', (error: Error & { data?: Refusal }) => {
      const code = error.data?.code;
      if (code && code !== 'unavailable' && code !== 'rate-limited') this.#close(code);
      else this.#interrupted(code ? 'unavailable' : 'reconnecting');
    });
  }

  #onPresence(presence: Presence): void {
    const isNews = presence.unavailable !== this.#state.presence.unavailable;
    const status = presence.unavailable ? 'unavailable' : 'online';
    this.#set(isNews ? { presence, status } : { presence });
  }

  #onUpdate(update: Update): void {
    const before = this.#state.view;
    const view = before && applyUpdate(before, update);
    if (!view) this.#socket.emit('resync');
    if (!view || view === before) return;
    const current = this.#withHeld(view);
    this.#set({ view: current });
    this.#emit('changes', update.changes, current);
  }

  /** A private message waits for the update that it belongs with, so no screen shows half a step. */
  #withHeld(view: RoomView): RoomView {
    const waiting = this.#held.findIndex(({ version = 0 }) => version > view.version);
    return this.#held.splice(0, waiting < 0 ? Infinity : waiting).reduce(applyPrivate, view);
  }

  #readClock(): void {
    const asked = Date.now();
    this.#socket.emit('time', (serverTime) => {
      this.#clockOffset = serverTime - (asked + Date.now()) / 2;
    });
  }

  #interrupted(status: 'reconnecting' | 'unavailable'): void {
    if (this.#state.status === 'closed') return;
    this.#set({ status });
    // Socket.IO reconnects by itself only when the transport failed, not when the server said no.
    if (this.#socket.active) return;
    void backOff(3).then(() => this.#state.status === 'closed' || this.#socket.connect());
  }

  async #deliver(command: Command): Promise<Ack | null> {
    const ready = () => this.#socket.connected && this.#state.status !== 'reconnecting';
    const { status } = await this.#when(ready);
    if (status === 'closed') return null;
    const link = this.#socket.io.engine;
    try {
      const answer = this.#socket.timeout(ACK_TIMEOUT_MS).emitWithAck('command', command);
      const ack = (await answer) as Ack;
      const stored = ack.ok || ack.error.code !== 'unavailable';
      if (this.#socket.connected) this.#set({ status: stored ? 'online' : 'unavailable' });
      return ack;
    } catch {
      // Silence on an open socket is a dead link that the heartbeat has yet to notice.
      link.close();
      await backOff(0);
      return null;
    }
  }

  /** Resolves once the state passes `test` or the connection is closed. */
  #when(test: (state: ConnectionState) => boolean): Promise<ConnectionState> {
    return new Promise((resolve) => {
      const check = (state: ConnectionState) => {
        if (state.status !== 'closed' && !test(state)) return;
        stop();
        resolve(state);
      };
      const stop = this.on('state', check);
      check(this.#state);
    });
  }

  #close(closedBy: ConnectionState['closedBy']): void {
    if (this.#state.status === 'closed') return;
    this.#outbox.close({ code: closedBy ? 'forbidden' : 'unavailable' });
    this.#set({ status: 'closed', closedBy });
    this.#socket.disconnect();
  }

  #set(change: Partial<ConnectionState>): void {
    this.#state = { ...this.#state, ...change };
    this.#emit('state', this.#state);
  }

  #emit<Name extends keyof ConnectionEvents>(name: Name, ...details: ConnectionEvents[Name]): void {
    for (const listener of this.#listeners[name]) listener(...details);
  }
}
