import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { request } from '@letreiro/client';
import { FORMAT } from '@letreiro/core/room';
import { expect, onTestFinished } from 'vitest';
import { RoomConnection } from '../fixtures/released-client/client.js';
import { connect, ok } from './room';
import { startTestServer } from './server';

export const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);

/** What a format stored. Once it is released, these files are never made again. */
export const fixture = (format, name) =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));

export const replyTo = (url, { route, token, body }) => request(url, route, { token, body });

/** Starts a server at the time of the recording, and compares what it shows and answers. */
export async function expectRecording(format, recording, store) {
  const {
    at,
    connections,
    requests = [],
  } = JSON.parse(readFileSync(fixture(format, recording), 'utf8'));
  const offset = at - Date.now();
  const server = await startTestServer({ ...store, now: () => Date.now() + offset });
  const { url } = server;
  expect(connections.length).toBeGreaterThan(0);
  for (const { auth, view, receipts } of connections) {
    const storage = { load: () => receipts.map(({ command }) => command), save: () => undefined };
    const acks = [];
    const connection = await connect({ url, ...auth, storage });
    connection.on('answer', (_command, ack) => acks.push(ack));
    await expect.poll(() => acks.length).toBe(receipts.length);
    // A later release may add fields, and may change none.
    expect(acks).toMatchObject(receipts.map(({ ack }) => ack));
    expect(connection.state.view).toMatchObject(view);
    connection.close();
  }
  for (const { reply, ...asked } of requests)
    expect(await replyTo(url, asked)).toMatchObject(reply);
  return { server, connections };
}

/** Format 1's lesson stopped, paused, in its second round. The client of that release plays it on. */
export async function expectLessonToGoOn({ server, connections }) {
  const lesson = connections.filter(({ view }) => view.room.settings.kind === 'classroom');
  const [teacher, halfway, solver, idle] = await Promise.all(
    lesson.map(async ({ auth }) => {
      const connection = new RoomConnection({ url: server.url, ...auth });
      onTestFinished(() => connection.close());
      await connection.until();
      return connection;
    }),
  );
  ok(await teacher.send({ type: 'resume', round: 2 }));
  expect(await halfway.guess('barao')).toEqual({
    ok: true,
    row: 1,
    word: 'barão',
    marks: ['ccccc'],
  });
  await server.restart();
  ok(await idle.send({ type: 'give-up', round: 2 }));

  const { room, players } = await solver.until((view) => view.room.phase === 'results');
  expect(room.reveal).toMatchObject([{ answers: ['barão'], playedBy: 3, solvedBy: 2 }]);
  expect(players.map(({ words }) => words)).toEqual([['porta', 'barão'], ['barão'], []]);
}
