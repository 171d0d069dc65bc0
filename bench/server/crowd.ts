import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from './letreiro-client';

/** Six valid guesses that never win, so that every round has the same length. */
export const MISSES = ['cabra', 'termo', 'salao', 'pinho', 'fugaz', 'verde'];
const JOINING_AT_ONCE = 50;
const PATIENCE_MS = 15_000;

async function eachLimited(items, work) {
  const rest = items.values();
  const worker = async () => {
    for (const item of rest) await work(item);
  };
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, worker));
}

const recordMs = (histogram, ms) => histogram.record(Math.max(1, Math.round(ms * 1000)));
const percentiles = (histogram) => ({
  p50: histogram.percentile(50) / 1000,
  p99: histogram.percentile(99) / 1000,
});

/** Players in rooms, who guess on a schedule and time what comes back. */
export class Crowd {
  rooms = [];
  players = [];
  #rowsOwed = 0;
  #toOpponent = createHistogram();

  /** `open` makes one room on the server under test. */
  async gather(open, rooms, size) {
    await eachLimited(Array(rooms).fill(), async () => {
      this.rooms.push({ ...(await open()), players: new Map() });
    });
    const seats = this.rooms.flatMap((room) => Array(size).fill(room));
    await eachLimited(seats, async (room) => {
      const player = await room.join((id) => {
        const sender = room.players.get(id);
        if (sender === player) return;
        this.#rowsOwed--;
        recordMs(this.#toOpponent, performance.now() - sender.sentAt);
      });
      room.players.set(
        player.id,
        Object.assign(player, { opponents: size - 1, guesses: 0, sentAt: 0 }),
      );
    });
    // Seat by seat across the rooms, so that each room's guesses are spread over the whole interval.
    const byRoom = this.rooms.map(({ players }) => [...players.values()]);
    this.players = byRoom[0].flatMap((_, seat) => byRoom.map((room) => room[seat]));
    return this;
  }

  start = () => eachLimited(this.rooms, (room) => room.start());

  /** Puts the rooms at different points of their rounds, as real ones are, so they do not all end at once. */
  async stagger() {
    await eachLimited([...this.rooms.entries()], async ([index, { players }]) => {
      for (const player of players.values()) {
        while (player.guesses < index % MISSES.length) await this.#guess(player);
      }
    });
  }

  async #guess(player) {
    await player.whenOpen?.();
    this.#rowsOwed += player.opponents;
    player.sentAt = performance.now();
    ok(await player.guess(MISSES[player.guesses++ % MISSES.length]));
    return performance.now() - player.sentAt;
  }

  /** Everyone guesses `times` times. It throws unless every acknowledgement and every row arrives. */
  async play(times, everyMs) {
    const toAck = createHistogram();
    this.#toOpponent.reset();
    const began = performance.now();
    const keepGuessing = async (player, index) => {
      for (let turn = 0; turn < times; turn++) {
        await sleep(began + (turn + index / this.players.length) * everyMs - performance.now());
        recordMs(toAck, await this.#guess(player));
      }
    };
    const guesses = times * this.players.length;
    const deadline = began + times * everyMs + PATIENCE_MS;
    const late = sleep(deadline - began, null, { ref: false });
    await Promise.race([Promise.all(this.players.map(keepGuessing)), late]);
    while (this.#rowsOwed > 0 && performance.now() < deadline) await sleep(10);
    if (toAck.count !== guesses || this.#rowsOwed !== 0) {
      throw new Error(
        `${guesses - toAck.count} acknowledgements and ${this.#rowsOwed} rows are missing`,
      );
    }
    return { guesses, ack: percentiles(toAck), opponent: percentiles(this.#toOpponent) };
  }
}
