import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { takeSeat } from '@letreiro/client';
import { PROTOCOL } from '@letreiro/core';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { freePorts, until } from '../apps/server/test/support/redis';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
import { startTestServer } from '../apps/server/test/support/server';
import { startCaddy } from './support/caddy';

const COMPOSE = readFileSync(new URL('../docker-compose.public.yml', import.meta.url), 'utf8');
const setting = (name) => new RegExp(`LETREIRO_${name}: (.+)`).exec(COMPOSE)[1];

async function ask({ url, ca }, path, { body, ...options } = {}) {
  const asking = request(url + path, { ca, family: 4, ...options }).end(body);
  const [response] = await once(asking, 'response');
  return { headers: response.headers, body: await json(response) };
}

/** Caddy before a port, once it answers with its certificate. */
async function caddyBefore(serverPort, port) {
  const caddy = await startCaddy(serverPort, port);
  await until(() => ask(caddy, '/healthz').catch(() => false), 'HTTPS');
  return caddy;
}

/** What docker-compose.public.yml starts, with its settings for the server. */
async function startStack() {
  const [port] = await freePorts(1);
  const server = await startTestServer({
    publicUrl: setting('PUBLIC_URL').replace('${LETREIRO_DOMAIN}', `localhost:${port}`),
    trustProxy: Number(setting('TRUST_PROXY')),
  });
  return { server, caddy: await caddyBefore(server.port, port) };
}

test('over HTTPS, WebSocket and polling players play on through a restart of the server', async () => {
  const { server, caddy } = await startStack();
  const room = await openRoom(server, { words: ['corda'], roundSeconds: 600 });
  async function seatOn(transport, name) {
    const { token } = ok(await takeSeat(server.url, room.code, { name }));
    const socket = io(caddy.url, {
      auth: { protocol: PROTOCOL, code: room.code, token },
      extraHeaders: { Origin: caddy.url },
      transports: [transport],
      ca: caddy.ca,
      forceNew: true,
      retries: 10,
      ackTimeout: 3000,
    });
    onTestFinished(() => void socket.disconnect());
    // A server that stops sends its players away, which Socket.IO alone takes as final.
    socket.on('disconnect', (why) => why === 'io server disconnect' && socket.connect());
    await new Promise((resolve) => socket.once('snapshot', resolve));
    return (word) =>
      socket.emitWithAck('command', {
        type: 'guess',
        id: `${name}-guesses-${word}`,
        round: 1,
        word,
      });
  }
  const players = [await seatOn('websocket', 'Ana'), await seatOn('polling', 'Bia')];
  await room.command('start');
  await reach(room.host, 'playing');

  for (const guess of players) expect(await guess('cabra')).toMatchObject({ ok: true, row: 0 });
  await server.restart();
  for (const guess of players) expect(await guess('corda')).toMatchObject({ ok: true, row: 1 });
  await reach(room.host, 'finished');
});

test('links hold the domain, HTTP leads to HTTPS, and a word list of 2 MB passes', async () => {
  const { caddy } = await startStack();
  const { headers, body } = await ask(caddy, '/api/v1/server');
  expect(body).toMatchObject({ origins: [caddy.url], localOnly: false });
  expect(headers['strict-transport-security']).toBe('max-age=31536000');

  const plain = get(`http://localhost:${caddy.httpPort}/r/ABCDE`, { family: 4 });
  const [redirect] = await once(plain, 'response');
  expect(redirect.resume().headers.location).toMatch(/^https:\/\/localhost(:\d+)?\/r\/ABCDE$/);

  const upload = { method: 'POST', body: 'corda\n'.padEnd(2 * 2 ** 20) };
  const list = await ask(caddy, '/api/v1/word-lists/parse?language=pt-BR', upload);
  expect(list.body.entries).toMatchObject([{ word: 'corda' }]);
});

test("the address that the server trusts is the client's, whatever the client says", async () => {
  const echo = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void echo.close());
  const caddy = await caddyBefore(echo.address().port, (await freePorts(1))[0]);
  const forged = { headers: { 'X-Forwarded-For': '192.0.2.7' }, localAddress: '127.0.0.2' };
  const { body } = await ask(caddy, '/', forged);
  expect(body.host).toBe(new URL(caddy.url).host);
  expect(body['x-forwarded-for'].split(', ').at(-setting('TRUST_PROXY'))).toBe('127.0.0.2');
});
