import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { createClub, downloadClub, request, restoreClub, takeSeat } from '@letreiro/client';
import { PROTOCOL } from '@letreiro/core';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from '../apps/server/test/support/redis';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
import { spawnServer, startTestServer } from '../apps/server/test/support/server';
import { startNginx } from './support/nginx';

const MB = 2 ** 20;

/** What docker-compose.yml starts, as processes. */
async function startStack() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const flags = ['--redis', redis.url, '--trust-proxy', '1'];
  const servers = await Promise.all([spawnServer(flags), spawnServer(flags)]);
  return { servers, nginx: await startNginx(servers.map(({ port }) => port)) };
}

/** A player on a page that nginx served, held to these transports. */
async function seatOn(transports, { url, code }, name) {
  const { token } = ok(await takeSeat(url, code, { name }));
  const socket = io(url, {
    auth: { protocol: PROTOCOL, code, token },
    extraHeaders: { Origin: url },
    transports,
    forceNew: true,
    reconnectionDelay: 100,
  });
  onTestFinished(() => void socket.disconnect());
  await new Promise((resolve) => socket.once('snapshot', resolve));
  const guess = async (word) => {
    const command = { type: 'guess', id: `${name}-guesses-${word}`, round: 1, word };
    for (;;) {
      const ack = await socket
        .timeout(3000)
        .emitWithAck('command', command)
        .catch(() => null);
      if (ack) return ack;
    }
  };
  return { socket, guess };
}

/** nginx before two servers that only say what reached them. */
async function startEchoes() {
  const echo = (name) =>
    createServer(({ headers }, response) => response.end(JSON.stringify({ name, headers })));
  const servers = ['one', 'two'].map((name) => echo(name).listen(0, '127.0.0.1'));
  onTestFinished(() => servers.forEach((server) => server.close()));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const { url } = await startNginx(servers.map((server) => server.address().port));
  return async (path, headers = {}) =>
    json((await once(get(url + path, { headers }), 'response'))[0]);
}

test('WebSocket and polling players keep every guess while each server is killed in turn', async () => {
  const { servers, nginx } = await startStack();
  const room = await openRoom(nginx, { words: ['corda'], roundSeconds: 600 });
  const players = [
    await seatOn(['websocket'], room, 'Ana'),
    await seatOn(['polling'], room, 'Bia'),
    await seatOn(['polling', 'websocket'], room, 'Caio'),
  ];
  const transports = () => players.map(({ socket }) => socket.io.engine.transport.name);
  await expect.poll(transports).toEqual(['websocket', 'polling', 'websocket']);
  await room.command('start');
  await reach(room.host, 'playing');
  async function allGuess(word, row) {
    const acks = await Promise.all(players.map(({ guess }) => guess(word)));
    expect(acks).toMatchObject(Array(3).fill({ ok: true, row }));
  }

  await allGuess('cabra', 0);
  await servers[0].kill();
  await allGuess('festa', 1);
  await servers[0].start();
  await servers[1].kill();
  await allGuess('corda', 2);

  const view = await reach(room.host, 'finished');
  expect(view.players.map(({ words }) => words)).toEqual(
    Array(3).fill(['cabra', 'festa', 'corda']),
  );
}, 120_000);

test('polling and its upgrade stay on one server, and WebSockets from one address spread', async () => {
  const ask = await startEchoes();
  async function reached(...queries) {
    const paths = queries.flatMap((query) => Array(40).fill(`/socket.io/?EIO=4&${query}`));
    return new Set(await Promise.all(paths.map(async (path) => (await ask(path)).name))).size;
  }
  const session = ['transport=polling', 'transport=polling&sid=a', 'transport=websocket&sid=a'];
  expect(await reached(...session)).toBe(1);
  expect(await reached('transport=websocket')).toBe(2);
});

test("a room's sockets and requests reach one server, and rooms spread", async () => {
  const ask = await startEchoes();
  const serversOf = async (code) => {
    const sockets = ['websocket', 'polling', 'polling&sid=a', 'websocket&sid=a'].map(
      (transport) => `/socket.io/?room=${code}&EIO=4&transport=${transport}`,
    );
    const paths = [...sockets, `/api/v1/rooms/${code}`, `/api/v1/rooms/${code}/seats`];
    const names = await Promise.all(paths.map(async (path) => (await ask(path)).name));
    return [...new Set(names)].join();
  };
  const codes = Array.from({ length: 40 }, (_, index) => `BCD${100 + index}`);
  expect(new Set(await Promise.all(codes.map(serversOf)))).toEqual(new Set(['one', 'two']));
});

test("a server gets the page's host and, last of the forwarded addresses, the client's", async () => {
  const ask = await startEchoes();
  const { headers } = await ask('/', { Host: 'school.test:8080', 'X-Forwarded-For': '192.0.2.7' });
  expect(headers).toMatchObject({
    host: 'school.test:8080',
    'x-forwarded-for': '192.0.2.7, 127.0.0.1',
  });
});

test('a word list of 2 MB and a class’s larger file pass, and more is refused with a code', async () => {
  const { port } = await startTestServer();
  const { url } = await startNginx([port, port]);
  const upload = (bytes) =>
    request(url, 'word-lists/parse?language=pt-BR', { body: new Blob(['corda\n'.padEnd(bytes)]) });
  expect(await upload(2 * MB)).toMatchObject({ ok: true });
  expect(await upload(2 * MB + 1)).toMatchObject({ error: { code: 'file-too-large' } });
  expect(await upload(4 * MB)).toMatchObject({ error: { code: 'too-large' } });

  const { id, ownerToken } = await createClub(url, { kind: 'class', name: '7º B' });
  const { file } = await downloadClub({ url, id, token: ownerToken });
  const large = new Blob([JSON.stringify(file).padEnd(4 * MB)]);
  expect(await restoreClub(url, large)).toMatchObject({ ok: true, name: '7º B' });
});
