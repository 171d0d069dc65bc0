import { join, publicView, viewFor } from '@letreiro/core/room';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqliteStore } from '../../src/store/sqlite/store';
import { scratchFolder } from '../support/server';
import { answersFor, storedRoom } from '../support/stored-room';
import { clubMatch, expectSeason, useClub } from './club';
import { createNetwork, shareStore } from './network';
import { startNode } from './node';
import { Player } from './player';

const SEEDS = import.meta.env.MODE === 'long' ? 2000 : 20;
const ROUNDS = 4;
/** Spread over three nodes, enough for each to batch its updates. */
const LARGE_ROOM = 60;
const LONGEST_MATCH_SECONDS = 600;

/** A match that has just started, set up on a store with no faults. */
async function startMatch(store, players, inClub) {
  const node = startNode(store);
  const { rooms } = node;
  const settings = {
    words: answersFor(ROUNDS),
    anyGuess: true,
    roundSeconds: 15,
    countdownSeconds: 1,
  };
  const names = Array.from({ length: players }, (_, index) => `Player ${index}`);
  const asGuest = (room, index, context) =>
    join(room, { name: names[index] }, names[index], context);
  const {
    code,
    club,
    seat = asGuest,
  } = await (inClub ? clubMatch(node, settings, names) : rooms.create(settings));
  const { loaded } = await rooms.open(code);
  const seats = [];
  for (let index = 0; index < players; index++) {
    seats.push((await loaded.run((room, context) => seat(room, index, context))).playerId);
  }
  loaded.command({ seat: null, host: true }, { id: 'start', type: 'start' }, () => undefined);
  await rooms.drain();
  return { code, seats, club };
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'three nodes on a faulty network converge, and store each acknowledged guess once (seed %i)',
  async (seed) => {
    vi.useFakeTimers();
    const store = openSqliteStore(scratchFolder());
    onTestFinished(() => store.close().finally(vi.useRealTimers));
    const network = createNetwork(seed);
    const connect = shareStore(store, network);
    const isLarge = seed % 5 === 0;
    const { code, seats, club } = await startMatch(
      store,
      isLarge ? LARGE_ROOM : network.pick([2, 6, 12]),
      seed % 2 === 0,
    );
    const nodes = [0, 1, 2].map(() => startNode(connect()));
    const players = seats.map((seat) => new Player(seat, { network, nodes, code }));

    const wrongRefusals = [];
    async function checkRefusal(seat, round, refusal) {
      const { match } = (await storedRoom(store.log('room'), code)).room;
      const isOpen = match.round.number === round && match.round.playing.has(seat);
      if (isOpen || refusal !== 'round-closed') wrongRefusals.push({ seat, round, refusal });
    }
    let playing = players.length;
    for (const player of players) {
      void player.stayConnected();
      void player.play(checkRefusal).then(() => playing--);
    }
    for (let second = 0; playing > 0 && second < LONGEST_MATCH_SECONDS; second++) {
      await vi.advanceTimersByTimeAsync(1000);
      if (club && network.random() < 0.3) void useClub(network.pick(nodes), club, network);
      if (network.random() > 0.1) continue;
      const [victim] = nodes.splice(network.pick([0, 1, 2]), 1, startNode(connect()));
      victim.kill();
    }
    network.isCalm = true;
    await vi.advanceTimersByTimeAsync(25_000);

    const { room, guesses, endedRounds } = await storedRoom(store.log('room'), code);
    expect(playing).toBe(0);
    expect(endedRounds).toEqual([1, 2, 3, 4]);
    expect(guesses.length).toBeGreaterThan(0);
    expect(players.flatMap(({ acknowledged }) => acknowledged).sort()).toEqual(guesses);
    expect([...wrongRefusals, ...players.flatMap(({ faults }) => faults)]).toEqual([]);
    expect(players.some(({ batches }) => batches > 0)).toBe(isLarge);
    for (const { actor, view } of players) {
      const fresh = viewFor(room, actor, publicView(room));
      expect({ ...view, ...fresh }).toEqual(view);
    }
    for (const loaded of nodes.flatMap(({ rooms }) => [...rooms.loaded.values()])) {
      expect(publicView(loaded.room)).toEqual(publicView(room));
    }
    if (club) await expectSeason(startNode(store), store, club, code, room);
  },
);
