// One trial per process, so that none inherits another's sockets or garbage. It sends its figures up.
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '@letreiro/client';
import { Crowd, MISSES } from './crowd';
import { letreiro, ok } from './letreiro-client';
import { pin, startServer } from './servers';

const MB = 1024 * 1024;

async function clientFor(name) {
  if (name === 'sqlite' || name === 'redis') return letreiro;
  const peers = await import('../peers/clients.js');
  return { ws: peers.ws, colyseus: peers.colyseus }[name] ?? peers.socketIo;
}

async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** A class that has played one round: its teacher's report analyses all 40, and each pupil can ask too. */
async function finishedClass({ url }) {
  const settings = { words: null, rounds: 1 };
  const pupils = await new Crowd().gather(() => letreiro(url, { settings }), 1, 40);
  await pupils.start();
  await Promise.all(pupils.players.map((pupil) => pupil.whenOpen()));
  // The answer is drawn, so one of these may win; the later ones are then refused.
  for (const word of MISSES) await Promise.all(pupils.players.map((pupil) => pupil.guess(word)));
  const { code, hostToken } = pupils.rooms[0];
  const get = (route, token) => async () =>
    ok(await request(url, `rooms/${code}/${route}`, { token }));
  return {
    report: get('report.json', hostToken),
    analyses: pupils.players.map(({ token }) => get('analysis?round=1', token)),
  };
}

/** About 10,000 quick guesses, so that what follows measures a server and not the engine's compiler. */
async function runIn(open, servers) {
  const crowd = await new Crowd().gather(() => open({ settings: { rounds: 50 } }), 4 * servers, 8);
  await crowd.start();
  await crowd.play(300, 20 * servers);
}

const TRIALS = {
  /** The cost of a guess: half a round to warm up, then one whole round with its reveal. */
  async load(server, open, { rooms, size, everyMs = 2000, warmUp = 3, times = 6 }) {
    await runIn(open, server.urls.length);
    const idle = await server.read('memory');
    const crowd = await new Crowd().gather(open, rooms, size);
    const joined = await server.read('memory');
    await crowd.start();
    await crowd.stagger();
    await crowd.play(warmUp, everyMs);
    const before = await server.read('work');
    const { guesses, ack, opponent } = await crowd.play(times, everyMs);
    const after = await server.read('work');
    const loaded = await server.read('memory');
    const kbEach = ({ live }) => (live - idle.live) / 1024 / (rooms * size);
    return {
      cpuUs: (after.cpuUs - before.cpuUs) / guesses,
      bytes: (after.bytes - before.bytes) / guesses,
      joinedKb: kbEach(joined),
      memoryKb: kbEach(loaded),
      ackP99: ack.p99,
      opponentP50: opponent.p50,
      opponentP99: opponent.p99,
    };
  },

  /** The cost of a new server's first guesses, before the engine has compiled anything. */
  async cold(server, open, { rooms, size, times }) {
    const crowd = await new Crowd().gather(open, rooms, size);
    await crowd.start();
    await Promise.all(crowd.players.map((player) => player.whenOpen?.()));
    const before = await server.read('work');
    const { guesses } = await crowd.play(times, 2000);
    return { cpuUs: ((await server.read('work')).cpuUs - before.cpuUs) / guesses };
  },

  /** One huge room: joining, playing, and coming back after kill -9. */
  async hall(server, open, { size }) {
    const crowd = new Crowd();
    const joinSeconds = await timed(() => crowd.gather(open, 1, size));
    await crowd.start();
    await Promise.all(crowd.players.map((player) => player.whenOpen()));
    const { opponent } = await crowd.play(3, 10_000);
    const back = crowd.players.map((player) => player.nextSnapshot());
    const backSeconds = await timed(() => Promise.all([server.killAndRestart(), ...back]));
    await crowd.play(1, 10_000);
    return { joinSeconds, opponentP99: opponent.p99, backSeconds };
  },

  /** Other rooms' acknowledgements, alone and while a class of 40 is analysed every 2 s. */
  async analysis(server, open) {
    const [first, ...classes] = await Promise.all([0, 1, 2, 3].map(() => finishedClass(server)));
    await first.report();
    const oneMs = 1000 * (await timed(first.analyses[0]));

    const others = await new Crowd().gather(open, 50, 8);
    await others.start();
    await others.stagger();
    await others.play(2, 2000);
    const calm = await others.play(3, 2000);
    const analysing = classes.flatMap(({ report, analyses }, index) => [
      sleep(index * 2000).then(report),
      ...analyses.map((analyse, pupil) => sleep(index * 2000 + pupil * 50).then(analyse)),
    ]);
    const [busy] = await Promise.all([others.play(3, 2000), ...analysing]);
    return { oneMs, addedP99: busy.ack.p99 - calm.ack.p99 };
  },

  /** Waves of rooms that are made, played and left. Returns the memory after each minute. */
  async soak(server, open, { minutes }) {
    const samples = [];
    const began = performance.now();
    while (samples.length < minutes) {
      const crowd = await new Crowd().gather(open, 50, 8);
      await crowd.start();
      await crowd.play(8, 500);
      for (const player of crowd.players) player.close();
      if (performance.now() - began < (samples.length + 1) * 60_000) continue;
      const { live, rss } = await server.read('memory');
      samples.push({ liveMb: live / MB, rssMb: rss / MB });
    }
    return samples;
  },
};

const { trial, server: name, count, ...options } = JSON.parse(process.argv[2]);
// The analysis needs a second core for its thread. Redis, started from here, shares the load's core.
const pinned = trial !== 'analysis';
if (pinned) pin(process.pid, 1);
const server = await startServer(name, { pinned, count });
try {
  const client = await clientFor(name);
  const several = count && { urls: server.urls };
  const open = (more) => client(server.url, { ...options, ...several, ...more });
  const figures = await TRIALS[trial](server, open, options);
  await new Promise((sent) => process.send(figures, sent));
} finally {
  await server.stop();
}
process.exit();
