// Times a guess's answer in rooms with and without a crowd, in turns, on one server.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';
import { answerKeys, mean } from '../../packages/solver/test/rounds';
import { markdownTable, median } from '../figures';
import { ok } from '../server/letreiro-client';
import { pin, startServer } from '../server/servers';

const TARGET = 1.2;
const THINKING_MS = 400;
const SETTLING_MS = 1500;

const { values } = parseArgs({
  options: {
    spectators: { type: 'string', default: '2000' },
    players: { type: 'string', default: '8' },
    rounds: { type: 'string', default: '6' },
    pairs: { type: 'string', default: '3' },
    sees: { type: 'string', default: 'odds' },
    store: { type: 'string', default: 'sqlite' },
  },
});
const words = answerKeys('pt-BR');

async function seatCrowd(url, code, count) {
  const child = fork(new URL('spectators.ts', import.meta.url), [url, code, String(count)]);
  pin(child.pid, 1);
  await once(child, 'message');
  return async function leave() {
    child.send('report');
    const [seen] = await once(child, 'message');
    child.disconnect();
    await once(child, 'exit');
    if (count > 0 && seen.rows === 0) throw new Error('The spectators saw no guess');
    if (count > 0 && values.sees !== 'colours' && seen.glimpses === 0) {
      throw new Error('The spectators saw no odds');
    }
    return seen;
  };
}

async function playRound(player, round, times) {
  await player.until(({ me }) => me.play?.round === round);
  while (!player.state.view.me.play.result) {
    await sleep(2 * THINKING_MS * Math.random());
    const began = performance.now();
    const ack = await player.guess(words[Math.floor(Math.random() * words.length)]);
    if (ack.ok) times.push(performance.now() - began);
  }
}

/** A match in a new room. Returns how long each guess took to be answered, and what the crowd did. */
async function trial(url, spectators, rounds = Number(values.rounds)) {
  const settings = { rounds, countdownSeconds: 0, spectatorsSee: values.sees };
  const { code, hostToken } = ok(await createRoom(url, settings));
  const host = new RoomConnection({ url, code, hostToken, sees: 'colours' });
  const players = [];
  while (players.length < Number(values.players)) {
    const { token } = ok(await takeSeat(url, code, { name: `Aluno ${players.length + 1}` }));
    players.push(new RoomConnection({ url, code, token }));
  }
  const leave = await seatCrowd(url, code, spectators);
  await sleep(SETTLING_MS);

  const times = [];
  for (let round = 1; round <= rounds; round++) {
    ok(await host.send({ type: round === 1 ? 'start' : 'next', round: round - 1 }));
    await Promise.all(players.map((player) => playRound(player, round, times)));
    await host.until(({ room }) => room.phase !== 'playing');
  }
  const seen = await leave();
  for (const connection of [host, ...players]) connection.close();
  return { times, seen };
}

const percentile = (share) => (times) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];
const FIGURES = { Median: median, Mean: mean, '95th percentile': percentile(0.95) };

pin(process.pid, 1);
const server = await startServer(values.store);
const [alone, watched] = [[], []];
try {
  await trial(server.url, 10, 2);
  for (let pair = 0; pair < Number(values.pairs); pair++) {
    alone.push(...(await trial(server.url, 0)).times);
    const { times, seen } = await trial(server.url, Number(values.spectators));
    watched.push(...times);
    console.log(`The crowd of pair ${pair + 1}: ${JSON.stringify(seen)}`);
  }
} finally {
  await server.stop();
}

const rows = Object.entries(FIGURES).map(([name, of]) => [
  name,
  ...[alone, watched].map((times) => `${of(times).toFixed(2)} ms`),
  `${(of(watched) / of(alone)).toFixed(2)}×`,
]);
const head = [`${alone.length} guesses`, 'Unwatched', `${values.spectators} spectators`, 'Ratio'];
console.log(markdownTable(head, rows));
if ([median, mean].some((of) => of(watched) > TARGET * of(alone))) {
  console.error(`Missed: at most ${TARGET}× at the median and the mean.`);
  process.exitCode = 1;
}
