import { applyPrivate, applyUpdate, expandUpdate } from '../src';
import {
  claimAsHost,
  create,
  decide,
  evolve,
  hostView,
  join,
  LeanWriter,
  newRoom,
  publish,
  resolveSetup,
  seatView,
  settle,
  viewFor,
} from '../src/room';

export const WORDS =
  'corda cabra termo carro barro porta turno curva carta torta crina cerca'.split(' ');

export const lexicon = {
  spelling: (key) =>
    ({ salao: 'salão', sabia: 'sabia', bosta: 'bosta' })[key] ?? WORDS.find((w) => w === key),
  answers: () => WORDS,
  isRudeGuess: (key) => key === 'bosta',
  readRude: (names) => ['Bosta', 'Ana Lu'].includes(names.join(' ')),
  areRudeNames: (names) => names.includes('Bosta'),
  isKnownName: (name) => ['Ana', 'Bia', 'Lu'].includes(name),
  nickname: () => 'Tatu Veloz',
  pack: () => undefined,
};

export const HOST = { seat: null, host: true };
export const SPECTATOR = { seat: null, host: false };

/** As it would arrive over the wire or come back from a store. */
export const copied = (value) => JSON.parse(JSON.stringify(value));

/** A room with no server: a fake clock, a log, and followers that fold what they would be sent. */
export class Table {
  now = 1_000_000;
  log = [];
  absent = new Set();
  /** The seats that have lost their connection, and when. */
  dropped = new Map();
  followers = [];
  /** Whether followers ask for lean messages. */
  isLean = false;
  #seed = 1;

  constructor({ words, daily, ...settings } = {}, ownLexicon = lexicon) {
    this.lexicon = ownLexicon;
    const list = words?.map((word) => (typeof word === 'string' ? { word } : word));
    const resolved = resolveSetup({ countdownSeconds: 0, words: list, ...settings }, ownLexicon);
    if (!resolved.ok) throw new Error(JSON.stringify(resolved.error));
    const founding = { ...resolved.setup, hostTokenHash: 'host', ...(daily && { daily }) };
    const [created, ...rest] = create(founding, this.context);
    this.room = newRoom(created);
    this.log.push({ event: created, at: this.now });
    this.#commit(rest);
  }

  get context() {
    const isPresent = (seat, graceMs = 30_000) =>
      !this.absent.has(seat) && this.now < (this.dropped.get(seat) ?? Infinity) + graceMs;
    const isConnected = (seat) => isPresent(seat) && !this.dropped.has(seat);
    return {
      now: this.now,
      lexicon: this.lexicon,
      attendance: { isConnected, isPresent, isHostPresent: () => isPresent('host') },
      randomInt: (below) => (this.#seed = (this.#seed * 48_271) % 2_147_483_647) % below,
      newReplayId: () => 'replay',
    };
  }

  view = (actor = SPECTATOR) => copied(viewFor(this.room, actor));
  player = (actor) => this.view().players.find(({ id }) => id === actor.seat);

  get phase() {
    return this.view().room.phase;
  }

  /** Starts folding an actor's messages into a view, and keeps all that it was sent. */
  follow(actor) {
    const writer = this.isLean ? new LeanWriter() : null;
    const follower = { actor, writer, view: this.view(actor), heard: [this.view(actor)] };
    this.followers.push(follower);
    return follower;
  }

  /** The new seat's actor, or the refusal. */
  sit(name, { asHost = false, ...request } = {}) {
    const ack = this.#run(
      join(this.room, { name, ...request }, `token ${this.log.length}`, this.context),
    );
    if (!ack.ok) return ack;
    if (asHost) this.#commit(claimAsHost(this.room.seats.get(ack.playerId)));
    return { seat: ack.playerId, host: asHost };
  }

  /** Sends a command for the round that the actor is in, unless it names another. */
  send(actor, type, details = {}) {
    const { room, me } = viewFor(this.room, actor);
    const round = (type === 'guess' || type === 'give-up' ? me?.play?.round : null) ?? room.round;
    return this.#run(decide(this.room, { id: 'id', type, round, ...details }, actor, this.context));
  }

  host = (type, details) => this.send(HOST, type, details);

  /** Guesses each word in turn, and returns the last answer. */
  guess = (actor, ...words) => words.map((word) => this.send(actor, 'guess', { word })).at(-1);

  /** Asks for the word after the seat's latest, in an own-pace match. */
  nextWord = (actor) =>
    this.send(actor, 'next-word', { round: (this.view(actor).me?.play?.round ?? 0) + 1 });

  drop = ({ seat }) => this.dropped.set(seat, this.now);

  reconnect({ seat }) {
    this.dropped.delete(seat);
    this.#settle();
  }

  wait(seconds) {
    this.now += seconds * 1000;
    this.#settle();
  }

  #run({ ack, events }) {
    this.#commit(events);
    this.#settle();
    return ack;
  }

  #settle() {
    for (let due; (due = settle(this.room, this.context)).length > 0;) this.#commit(due);
  }

  #commit(events) {
    const from = this.room.version;
    const news = events.map((event) => {
      this.log.push({ event: copied(event), at: this.now });
      evolve(this.room, event, this.now);
      return copied(publish(this.room, event));
    });
    const update = { from, to: this.room.version, changes: news.flatMap(({ changes }) => changes) };
    for (const follower of this.followers) {
      const { actor, writer, view } = follower;
      const { seat, host } = actor;
      const told = news.filter(({ seats }) => seat && (seats === 'all' || seats.includes(seat)));
      const row = writer && told.length === 1 ? told[0].row : undefined;
      const own = copied({
        row,
        me: told.length > 0 && !row ? seatView(this.room, this.room.seats.get(seat)) : undefined,
        host: host && news.some((item) => item.host) ? hostView(this.room) : undefined,
      });
      const sent = writer ? copied(writer.write(update)) : update;
      follower.heard.push(sent, own);
      follower.view = applyPrivate(
        applyUpdate(view, writer ? expandUpdate(view, sent) : sent),
        own,
      );
    }
  }
}

/** A started match, and its players' actors. */
export function match(settings, ...names) {
  const table = new Table(settings);
  const players = names.map((name) => table.sit(name));
  table.host('start');
  return [table, ...players];
}
