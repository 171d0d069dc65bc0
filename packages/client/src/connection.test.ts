import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { RoomConnection } from './connection';

const HOUR = 3_600_000;
const PLAYER = { id: '1', name: 'Ana', rows: [], score: { points: 0 } };
const ACK = { ok: true, row: 0, word: 'cabra', marks: ['caapc'] };

/** A real Socket.IO server that misbehaves as the test tells it to. Its clock is an hour ahead. */
async function scripted({
  onCommand = (_socket, acknowledge) => acknowledge(ACK),
  refusals = [],
  storage,
} = {}) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http);
  const server = { io, version: 5, commands: [] };
  const snapshot = () => ({
    version: server.version,
    room: { round: 1 },
    players: [PLAYER],
    me: null,
    host: null,
    presence: {},
    serverTime: Date.now() + HOUR,
  });
  io.use((_socket, next) => {
    const code = refusals.shift();
    next(code && Object.assign(new Error(code), { data: { code } }));
  });
  io.on('connection', (socket) => {
    socket.emit('snapshot', snapshot());
    socket.on('resync', () => socket.emit('snapshot', snapshot()));
    socket.on('time', (answer) => answer(Date.now() + HOUR));
    socket.on('command', (command, acknowledge) =>
      onCommand(socket, acknowledge, server.commands.push(command)),
    );
  });
  const url = `http://127.0.0.1:${http.address().port}`;
  const connection = new RoomConnection({ url, code: 'CDFGHJ', storage });
  onTestFinished(async () => {
    connection.close();
    await io.close();
  });
  await connection.until();
  return { server, connection };
}

test('a guess whose acknowledgement is lost is sent again under the same id', async () => {
  const { server, connection } = await scripted({
    onCommand(socket, acknowledge, attempt) {
      if (attempt === 1) socket.conn.close();
      else acknowledge(attempt === 2 ? { ok: false, error: { code: 'unavailable' } } : ACK);
    },
  });
  const statuses = new Set();
  connection.on('state', ({ status }) => statuses.add(status));
  expect(await connection.guess('cabra')).toEqual(ACK);
  expect(server.commands).toEqual(Array(3).fill(server.commands[0]));
  expect([...statuses].sort()).toEqual(['online', 'reconnecting', 'unavailable']);
  expect(connection.state).toMatchObject({ status: 'online', pending: [] });
});

test('a guess left unanswered by one connection is sent by the next', async () => {
  let saved = [];
  const storage = { load: () => saved, save: (commands) => (saved = commands) };
  const first = await scripted({ storage, onCommand: () => undefined });
  const unanswered = first.connection.guess('cabra');
  await expect.poll(() => first.server.commands).toHaveLength(1);
  first.connection.close();
  expect((await unanswered).ok).toBe(false);

  const second = await scripted({ storage });
  await expect.poll(() => saved).toEqual([]);
  expect(second.server.commands).toEqual(first.server.commands);
});

test('updates are folded, unknown kinds skipped, and a gap fetches a snapshot', async () => {
  const { server, connection } = await scripted();
  const update = { from: 5, to: 6, changes: [{ kind: 'from-the-future' }, ['1', 'caapc']] };
  server.io.emit('update', update);
  server.io.emit('update', update);
  server.io.emit('update', { from: 6, to: 7, changes: [] });
  expect((await connection.until(({ version }) => version === 7)).players[0].rows).toEqual([
    ['caapc'],
  ]);
  server.version = 20;
  server.io.emit('update', { from: 19, to: 20, changes: [['1', 'ccccc']] });
  expect((await connection.until(({ version }) => version === 20)).players).toEqual([PLAYER]);
});

test('a private message that belongs with an update appears together with it', async () => {
  const { server, connection } = await scripted();
  server.io.emit('private', { me: { name: 'Ana' }, version: 6 });
  server.io.emit('update', { from: 5, to: 6, changes: [] });
  expect((await connection.until(({ me }) => me)).version).toBe(6);
});

test('the time is the server’s, though this device’s clock is an hour off', async () => {
  const { connection } = await scripted();
  expect(Math.round((connection.now() - Date.now()) / 60_000)).toBe(60);
});

test('a temporary refusal of the handshake is retried, and a lasting one closes the connection', async () => {
  expect((await scripted({ refusals: ['unavailable'] })).connection.state.status).toBe('online');
  const { connection } = await scripted({ refusals: ['room-not-found'] });
  expect(connection.state).toMatchObject({ status: 'closed', closedBy: 'room-not-found' });
  expect((await connection.send({ type: 'start' })).ok).toBe(false);
});

test('a command too large to send is refused at once', async () => {
  const { server, connection } = await scripted();
  expect((await connection.guess('a'.repeat(1_000_000))).error.code).toBe('too-large');
  expect(server.commands).toEqual([]);
});

test('a listener that throws does not hold up the guesses that follow', async () => {
  const { connection } = await scripted();
  const stop = connection.on('answer', () => {
    throw new Error('A fault of the page');
  });
  await expect(connection.guess('cabra')).rejects.toThrow('A fault of the page');
  stop();
  expect(await connection.guess('corda')).toEqual(ACK);
  expect(connection.state.pending).toEqual([]);
});
