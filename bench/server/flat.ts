// The cost of a guess without fan-out: a real room on SQLite, whose connections encode and discard.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { join } from '@letreiro/core/room';
import { Rooms } from '../../apps/server/src/rooms/rooms';
import { Secrets } from '../../apps/server/src/platform/secrets';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/store';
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
const store = openSqliteStore(folder);
const discard = {
  emit: (_name, message) => JSON.stringify(message),
  emitEither: (_whole, lean) => JSON.stringify(lean),
  spectators: () => discard,
  isLean: true,
  tuneIn() {},
  tuneOut() {},
  close() {},
};
const rooms = new Rooms({
  store,
  secrets: new Secrets(await store.claims.secret()),
  everyoneIn: () => discard,
  keepDays: 1,
  logger: console,
  now: Date.now,
});

/** Plays `rounds` in each of `count` rooms, and returns each round's CPU µs per guess. */
async function play(count, size, rounds) {
  let commands = 0;
  const send = (loaded, actor, command) =>
    new Promise((done) => loaded.command(actor, { id: `${commands++}`, ...command }, done)).then(
      ok,
    );
  const tables = [];
  while (tables.length < count) {
    const { loaded } = ok(await rooms.open(ok(await rooms.create(SETTINGS)).code));
    const actors = [];
    for (let seat = 0; seat < size; seat++) {
      const { playerId } = await loaded.run((room, context) =>
        join(room, { name: `Aluno ${seat}` }, `${seat}`, context),
      );
      actors.push({ seat: playerId, host: false });
      loaded.attach({ ...discard, actor: actors.at(-1), tokenHash: null });
    }
    await send(loaded, HOST, { type: 'start' });
    tables.push({ loaded, actors });
  }
  const costs = [];
  for (let round = 1; round <= rounds; round++) {
    const allGuess = async (word) => {
      for (const { loaded, actors } of tables) {
        for (const actor of actors) await send(loaded, actor, { type: 'guess', round, word });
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
      for (const { loaded } of tables) await send(loaded, HOST, { type: 'next', round });
  }
  for (const { loaded } of tables) loaded.close();
  return costs;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

await play(50, 8, 6);
const small = mean(await play(125, 8, 2));
const large = mean(await play(1, 1000, 2));
const long = await play(50, 8, 50);
await rooms.drain();
await store.close();
rmSync(folder, { recursive: true });
process.send({ small, large, first: long[0], last: long.at(-1) }, () => process.exit());
