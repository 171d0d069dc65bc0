/** How long a teacher's page takes on the server: `npm run bench:clubs -- [LESSONS]`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Intent, Outcome } from '@letreiro/core';
import type { Actor } from '@letreiro/core/room';
import { startServer } from '../apps/server/src';
import { openSqliteStore } from '../apps/server/src/store/sqlite/store';
import { startNode } from '../apps/server/test/simulation/node';
import { answerOf } from '../apps/server/test/support/stored-room';
import { markdownTable, ratio, spread } from './figures';

const LESSONS = Number(process.argv[2] ?? 200);
const PUPILS = 40;
const WORDS = 5;
const RUNS = 7;
const HOST: Actor = { seat: null, host: true };

function ok<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(`Refused: ${outcome.error.code}`);
  return outcome;
}

/** Plays every lesson through the real rules. No room has expired, which is the worst case. */
async function playTerm(dataFolder: string, lessons: number) {
  const store = openSqliteStore(dataFolder);
  const node = startNode(store);
  const names = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index}`);
  const { id, ownerToken, members } = await node.clubs.create({
    kind: 'class',
    name: '7B',
    members: names,
  });
  let commands = 0;
  for (let lesson = 0; lesson < lessons; lesson++) {
    const words = Array.from({ length: WORDS }, (_, index) => ({
      word: answerOf((lesson * WORDS + index) % 1000),
    }));
    const { club } = ok(await node.clubs.read(id));
    const { code } = ok(await node.clubRooms.create({ id, club }, { words, countdownSeconds: 0 }));
    const { loaded } = ok(await node.rooms.open(code));
    const send = (actor: Actor, intent: Intent) =>
      new Promise<Outcome>((done) =>
        loaded.command(actor, { ...intent, id: String(commands++) }, done),
      ).then(ok);
    for (const { id: memberId } of members)
      await node.clubRooms.seat(loaded, { memberId }, { token: memberId, memberKey: '' });
    await send(HOST, { type: 'start' });
    for (const [index, { word }] of words.entries()) {
      const round = index + 1;
      await Promise.all(
        [...loaded.room.seats.keys()].map((seat, pupil) =>
          send(
            { seat, host: false },
            (pupil + lesson + round) % 4
              ? { type: 'guess', round, word }
              : { type: 'give-up', round },
          ),
        ),
      );
      if (round < WORDS) await send(HOST, { type: 'next', round });
    }
    ok(await node.rooms.open(code));
    ok(await node.collector.handOver(loaded));
    loaded.close();
  }
  await Promise.all([node.rooms.drain(), node.clubs.journal.drain()]);
  await store.close();
  return { id, ownerToken };
}

/** From the request to the last byte: first with nothing in the server's memory, and then again. */
async function measure(lessons: number) {
  const dataFolder = mkdtempSync(join(tmpdir(), 'letreiro-bench-'));
  const times = { cold: new Array<number>(), warm: new Array<number>() };
  try {
    const { id, ownerToken } = await playTerm(dataFolder, lessons);
    for (let run = 0; run < RUNS; run++) {
      const server = await startServer({
        dataFolder,
        host: '127.0.0.1',
        port: 0,
        logLevel: 'silent',
      });
      await fetch(`${server.url}/healthz`);
      for (const series of [times.cold, times.warm]) {
        const startedAt = performance.now();
        const reply = await fetch(`${server.url}/api/v1/clubs/${id}/class`, {
          headers: { Authorization: `Bearer ${ownerToken}` },
        });
        const text = await reply.text();
        series.push(performance.now() - startedAt);
        if (text.split(`"words":${lessons * WORDS},`).length <= PUPILS)
          throw new Error('The page lacks results');
      }
      await server.close();
    }
  } finally {
    rmSync(dataFolder, { recursive: true });
  }
  return times;
}

const small = await measure(LESSONS);
const large = await measure(10 * LESSONS);
console.log(
  markdownTable(
    [`${PUPILS} pupils, ms`, `${LESSONS} lessons`, `${10 * LESSONS} lessons`, 'Growth'],
    (['cold', 'warm'] as const).map((kind) => [
      kind,
      spread(small[kind]),
      spread(large[kind]),
      ratio(large[kind], small[kind]),
    ]),
  ),
);
