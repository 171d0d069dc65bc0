// The cost of a guess without fan-out: a real room on SQLite, whose connections encode and discard.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { join } from '@letreiro/core/room';
import { createRoom } from '../../apps/server/src/rooms/create-room';
import { Rooms } from '../../apps/server/src/rooms/rooms';
import { Secrets } from '../../apps/server/src/rooms/secrets';
import { openSqliteLog } from '../../apps/server/src/stores/sqlite-log';
import { MISSES } from './crowd';
import { ok } from './letreiro-client';

const SETTINGS = {
  kind: 'classroom',
  words: [{ word: 'corda' }],
  anyGuess: false,
  rounds: 50,
  countdownSeconds: 0,
};
const HOST = { seat: null, host: true };

const folder = mkdtempSync(joinPath(tmpdir(), 'letreiro-bench-'));
const log = openSqliteLog(folder);
const services = {
  log,
  secrets: new Secrets(await log.secret()),
  logger: console,
  now: Date.now,
  keepDays: 1,
};
const discard = {
  emit: (_name, message) => JSON.stringify(message),
  tuneIn() {},
  tuneOut() {},
  close() {},
};
const rooms = new Rooms(services, () => discard);

/** Plays `rounds` in each of `count` rooms, and returns each round's CPU µs per guess. */
async function play(count, size, rounds) {
  let commands = 0;
  const send = (live, actor, command) =>
    new Promise((done) => live.command(actor, { id: `${commands++}`, ...command }, done)).then(ok);
  const tables = [];
  while (tables.length < count) {
    const { live } = ok(await rooms.open(ok(await createRoom(SETTINGS, services)).code));
    const actors = [];
    for (let seat = 0; seat < size; seat++) {
      const { playerId } = await live.run((room, context) =>
        join(room, { name: `Aluno ${seat}` }, `${seat}`, context),
      );
      actors.push({ seat: playerId, host: false });
      live.attach({ ...discard, actor: actors.at(-1), tokenHash: null });
    }
    await send(live, HOST, { type: 'start' });
    tables.push({ live, actors });
  }
  const costs = [];
  for (let round = 1; round <= rounds; round++) {
    const allGuess = async (word) => {
      for (const { live, actors } of tables) {
        for (const actor of actors) await send(live, actor, { type: 'guess', round, word });
      }
    };
    const [last, ...timed] = MISSES;
    const before = process.cpuUsage();
    for (const word of timed) await allGuess(word);
    const { user, system } = process.cpuUsage(before);
    costs.push((user + system) / (count * size * timed.length));
    // The last guess sets off the reveal, which is fan-out.
    await allGuess(last);
    if (round < rounds)
      for (const { live } of tables) await send(live, HOST, { type: 'next', round });
  }
  for (const { live } of tables) live.close();
  return costs;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

await play(50, 8, 6);
const small = mean(await play(125, 8, 2));
const large = mean(await play(1, 1000, 2));
const long = await play(50, 8, 50);
await rooms.drain();
await log.close();
rmSync(folder, { recursive: true });
process.send({ small, large, first: long[0], last: long.at(-1) }, () => process.exit());
