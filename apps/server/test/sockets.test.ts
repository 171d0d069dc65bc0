import { expect, test } from 'vitest';
import { SERVER_LIMITS } from '../src/limits/server-limits';
import { startTestServer } from './support/server';
import { bareRoom, call, dial, resultOf, stoppedClock } from './support/wire';

const TRANSPORTS = ['websocket', 'polling'];

test.each(TRANSPORTS)("over %s, only the server's own pages and programs connect", async (name) => {
  const server = await startTestServer({ publicUrl: 'https://letreiro.example/' });
  const { code } = await bareRoom(server);
  const from = async (extraHeaders) =>
    resultOf(await dial(server, { code }, { transports: [name], extraHeaders }));

  for (const origin of [server.url, 'https://letreiro.example']) {
    expect(await from({ origin }), origin).toBe('ok');
  }
  expect(await from({})).toBe('ok');
  // As the development server passes a page's socket on.
  const proxied = { origin: 'http://localhost:3001', 'x-forwarded-host': 'localhost:3001' };
  expect(await from(proxied)).toBe('ok');
  for (const origin of [
    'https://other.example',
    'https://letreiro.example.other.example',
    'http://letreiro.example',
    'http://127.0.0.1:1',
    'file://',
    'null',
  ]) {
    expect(await from({ origin }), origin).toBe('no-link');
  }
});

/** A classroom in which each `churn` sends the host's consoles about 400 kB. */
async function busyClassroom(limits = {}) {
  const clock = stoppedClock();
  const dropped = [];
  const server = await startTestServer({
    now: clock.now,
    limits: { ...SERVER_LIMITS, ...limits },
    logLevel: 'info',
    logOutput: { write: (line) => line.includes('not reading') && dropped.push(line) },
  });
  const words = Array(500).fill({ word: 'corda', clue: '🦋'.repeat(200) });
  const room = await bareRoom(server, { kind: 'classroom', words });
  const host = await room.host();
  async function churn(label = String(clock.ms)) {
    clock.ms += 2000;
    expect(await host.send({ type: 'configure', settings: { label } })).toEqual({ ok: true });
  }
  return { server, room, host, dropped, churn };
}

test('a WebSocket that stops reading is dropped, and one that reads is not', async () => {
  const { room, host, dropped, churn } = await busyClassroom();
  const stalled = await room.host();
  const { ws } = stalled.socket.io.engine.transport;
  ws.pause();
  // The system's own buffers take the first several megabytes.
  for (let count = 0; count < 150 && dropped.length === 0; count++) await churn();
  expect(dropped).toHaveLength(1);
  ws.resume();
  expect(await stalled.next('disconnect')).toBe('transport close');
  expect(host.socket.connected).toBe(true);
});

test('a client that stops polling is dropped', async () => {
  const { server, room, dropped, churn } = await busyClassroom();
  const path = '/socket.io/?EIO=4&transport=polling';
  const { sid } = JSON.parse(String((await call(server, `GET ${path}`)).bytes).slice(1));
  const auth = { protocol: 1, code: room.code, hostToken: room.hostToken };
  await call(server, `POST ${path}&sid=${sid}`, { body: `40${JSON.stringify(auth)}` });
  for (let count = 0; count < 5; count++) await churn();
  expect(dropped).toEqual([]);
  for (let count = 0; count < 10; count++) await churn();
  expect(dropped).toHaveLength(1);
  expect((await call(server, `GET ${path}&sid=${sid}`)).message).toBe('Session ID unknown');
});

test('a client that is slow for a while catches up', async () => {
  const { room, dropped, churn } = await busyClassroom();
  const slow = await room.host();
  const { ws } = slow.socket.io.engine.transport;
  ws.pause();
  slow.socket.emit('resync');
  for (let count = 1; count <= 8; count++) await churn(`Turma ${count}`);
  ws.resume();
  await slow.socket.emitWithAck('time');
  expect((await slow.look()).room.settings.label).toBe('Turma 8');
  expect(dropped).toEqual([]);
});

test('a snapshot gets through, however large', async () => {
  const { host, dropped } = await busyClassroom({ unreadBytes: 10_000 });
  expect(JSON.stringify(await host.look()).length).toBeGreaterThan(100_000);
  expect(dropped).toEqual([]);
});
