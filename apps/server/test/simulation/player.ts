import { applyUpdate } from '@letreiro/core';
import { answerOf, guessLine, madeUpWord } from '../support/stored-room';

const RETRY_MS = 1000;

/** Watches through one node, and sends each copy of a command to any. */
export class Player {
  view = null;
  acknowledged = [];
  /** Copies of one command that were given different answers, and messages that left a gap. */
  faults = [];
  /** Updates that came later than the player's own row in them, and with other changes. */
  batches = 0;
  #ownRowAt = Infinity;
  #sent = 0;
  #isConnected = false;

  constructor(seat, world) {
    this.actor = { seat, host: false };
    this.world = world;
  }

  async stayConnected() {
    const { network, nodes, code } = this.world;
    while (!this.#isConnected) {
      await network.travel();
      const { rooms, channels } = network.pick(nodes);
      const { loaded } = await rooms.open(code);
      if (!loaded || loaded.isClosed) continue;
      const outlet = { send: ({ text }) => this.#receive(...JSON.parse(text.slice(1))) };
      const viewer = {
        actor: this.actor,
        tokenHash: null,
        emit: (name, message) => this.#receive(name, structuredClone(message)),
        tuneIn: () => channels.join(code, outlet),
        tuneOut: () => channels.leave(code, outlet),
        close: () => {
          viewer.tuneOut();
          loaded.detach(viewer);
          this.#isConnected = false;
          void this.stayConnected();
        },
      };
      this.#isConnected = true;
      loaded.attach(viewer);
    }
  }

  /** Plays until the match is over. `onRefused` is told of each guess that was not accepted. */
  async play(onRefused) {
    const { network } = this.world;
    while (this.view?.room.phase !== 'finished') {
      await network.wait(network.random() * 600);
      const { phase, round } = this.view?.room ?? {};
      if (phase === 'results') await this.#send({ type: 'ready', round });
      if (phase !== 'playing' || this.view.me.play.result) continue;
      const word = network.random() < 0.2 ? answerOf(round) : madeUpWord(this.#sent);
      const ack = await this.#send({ type: 'guess', round, word });
      if (ack.ok) this.acknowledged.push(guessLine(this.actor.seat, round, ack));
      else await onRefused(this.actor.seat, round, ack.error.code);
    }
  }

  #countBatches(name, message) {
    const rowsOf = ({ me }) => me.play?.rows.length ?? 0;
    if (name === 'private' && rowsOf(message) > rowsOf(this.view)) this.#ownRowAt = Date.now();
    if (name === 'update' && Date.now() > this.#ownRowAt && message.to > message.from + 1)
      this.batches++;
    if (name === 'update' || name === 'snapshot') this.#ownRowAt = Infinity;
  }

  #receive(name, message) {
    this.#countBatches(name, message);
    if (name === 'snapshot') this.view = message;
    if (name === 'private') this.view = { ...this.view, me: message.me };
    if (name !== 'update') return;
    const view = applyUpdate(this.view, message);
    if (view) this.view = view;
    else this.faults.push(`A gap before version ${message.from}`);
  }

  async #send(intent) {
    const { network, nodes, code } = this.world;
    const command = { id: String(this.#sent++), ...intent };
    let resolve;
    const answered = new Promise((settle) => (resolve = settle));
    let first;
    const onAck = (ack) => {
      if (ack.error?.code === 'unavailable') return;
      first ??= JSON.stringify(ack);
      if (intent.type === 'guess' && first !== JSON.stringify(ack)) {
        this.faults.push(`${first}, then ${JSON.stringify(ack)}`);
      }
      resolve(ack);
    };
    for (;;) {
      // Straight to the room in memory, as over an open socket, however stale that node may be.
      network.post(() => {
        const loaded = network.pick(nodes).rooms.loaded.get(code);
        loaded?.command(this.actor, command, (ack) => network.post(() => onAck(ack)));
      });
      const ack = await Promise.race([answered, network.wait(RETRY_MS)]);
      if (ack) return ack;
    }
  }
}
