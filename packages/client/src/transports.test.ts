import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, test } from 'vitest';
import { FILTERS, startFilter } from '../../../test/support/filter';
import { RoomConnection } from './connection';

/** A server that acknowledges each command with the transport that it came by. */
async function school(onTestFinished, onUpgrade) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http);
  io.on('connection', (socket) => {
    socket.emit('snapshot', { version: 1, room: { round: 1 }, players: [], presence: {} });
    socket.on('command', (_, answer) => answer({ ok: true, by: socket.conn.transport.name }));
  });
  const filter = await startFilter(`http://127.0.0.1:${http.address().port}`, onUpgrade);
  const memory = { kept: 'websocket', get: () => memory.kept, set: (kept) => (memory.kept = kept) };
  const connections = [];
  onTestFinished(async () => {
    connections.forEach((connection) => connection.close());
    filter.close();
    await io.close();
  });
  function connect() {
    connections.push(
      new RoomConnection({ url: filter.url, code: 'CDFGHJ', transportMemory: memory }),
    );
    return connections.at(-1);
  }
  return { io, filter, memory, connect };
}

test.concurrent.for(Object.keys(FILTERS))(
  'behind a filter that %s, one WebSocket is tried, and the next connection starts by polling',
  async (name, { expect, onTestFinished }) => {
    const { filter, memory, connect } = await school(onTestFinished, FILTERS[name]);
    const first = connect();
    expect(await first.guess('cabra')).toEqual({ ok: true, by: 'polling' });
    expect(filter.handshakes).toEqual(['websocket', 'polling']);
    expect(memory.kept).toBe('polling');

    expect(await connect().guess('cabra')).toEqual({ ok: true, by: 'polling' });
    expect(filter.handshakes).toEqual(['websocket', 'polling', 'polling']);
  },
);

test('a device that polled at school goes back to WebSockets at home', async ({
  onTestFinished,
}) => {
  const { filter, memory, connect } = await school(onTestFinished);
  memory.kept = 'polling';
  connect();
  await expect.poll(memory.get).toBe('websocket');
  expect(await connect().guess('cabra')).toEqual({ ok: true, by: 'websocket' });
  expect(filter.handshakes).toEqual(['polling', 'websocket']);
});

test('polling that breaks soon after its answer is not tried first again', async ({
  onTestFinished,
}) => {
  const { io, filter, memory, connect } = await school(onTestFinished, Object.values(FILTERS)[0]);
  memory.kept = 'polling';
  await connect().guess('cabra');
  for (const client of Object.values(io.engine.clients)) client.close();
  await expect.poll(() => filter.handshakes.slice(0, 2)).toEqual(['polling', 'websocket']);
});
