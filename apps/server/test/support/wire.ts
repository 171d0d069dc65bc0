import { request } from 'node:http';
import express from 'express';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { SERVER_LIMITS } from '../../src/limits/server-limits';
import { startTestServer } from './server';

export const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** `ok`, or the code of a refusal. */
export const resultOf = (outcome) => outcome.error?.code ?? 'ok';

/** How many outcomes there are of each result. */
export function tally(outcomes) {
  const counts = {};
  for (const result of outcomes.map(resultOf)) counts[result] = (counts[result] ?? 0) + 1;
  return counts;
}

/** Server options with a clock that stands still, so that nothing refills until `clock.ms` moves. */
export function stoppedClock() {
  const clock = { ms: Date.now(), now: () => clock.ms };
  return clock;
}

/** The limits, with smaller ones per address. */
export const perAddress = (some) => ({
  ...SERVER_LIMITS,
  perAddress: { ...SERVER_LIMITS.perAddress, ...some },
});

/** One HTTP request exactly as given, with no retry. A JSON reply's fields are spread in. */
export function call({ port }, route, { body, token, headers } = {}) {
  const [method, path] = route.split(' ');
  const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers: all }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      const json = /json/.test(response.headers['content-type']) ? JSON.parse(bytes) : undefined;
      resolve({ ...json, json, bytes, status: response.statusCode, headers: response.headers });
    })
      .on('error', reject)
      .end(isRaw ? body : JSON.stringify(body));
  });
}

let commands = 0;

/** A bare socket, which neither retries nor waits its turn. It has a `snapshot` or an `error`. */
export function dial({ url }, auth, options = {}) {
  const socket = io(url, {
    auth: { protocol: 1, ...auth },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const next = (name) => new Promise((resolve) => socket.once(name, resolve));
  const line = {
    socket,
    next,
    send: (command) => socket.emitWithAck('command', { id: `c${commands++}`, ...command }),
    look: () => next('snapshot', socket.emit('resync')),
  };
  return Promise.race([
    next('snapshot').then((snapshot) => ({ ...line, snapshot })),
    next('connect_error').then((error) => ({ ...line, error: error.data ?? { code: 'no-link' } })),
  ]);
}

/** A new room with no countdown. `seat` takes a seat in it, and `enter` connects too. */
export async function bareRoom(server, settings = {}, headers = {}) {
  const body = { countdownSeconds: 0, ...settings };
  const { code, hostToken, error } = await call(server, 'POST /api/v1/rooms', { body, headers });
  if (error) throw new Error(JSON.stringify(error));
  const seat = (name = 'Ana') =>
    call(server, `POST /api/v1/rooms/${code}/seats`, { body: { name }, headers });
  async function enter(name, options) {
    const { playerId, token } = await seat(name);
    return { playerId, token, ...(await dial(server, { code, token }, options)) };
  }
  return { code, hostToken, seat, enter, host: () => dial(server, { code, hostToken }) };
}

/** Every route that Express has, as `GET /api/v1/rooms/{code}`. */
export async function serverRoutes() {
  const made = vi.spyOn(express.application, 'init');
  await startTestServer();
  const [app] = made.mock.contexts;
  made.mockRestore();
  // Express does not keep the path at which a router is mounted; the API's is the only one.
  const walk = ({ stack }, prefix) =>
    stack.flatMap(({ route, handle }) => {
      if (!route) return handle.stack ? walk(handle, '/api/v1') : [];
      const path = prefix + route.path.replace(/:(\w+)/g, '{$1}');
      return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${path}`);
    });
  return walk(app.router, '').sort();
}
