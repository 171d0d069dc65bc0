import {
  commandSchema,
  handshakeSchema,
  seatRequestSchema,
  settingsSchema,
} from '@letreiro/core/schemas';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startTestServer } from './support/server';
import { bareRoom, call, dial, resultOf, serverRoutes, stoppedClock } from './support/wire';

const TYPES = commandSchema.options.map(({ shape }) => shape.type.value);
const AWKWARD = ['', '__proto__', 'constructor', '\0', '\ud800', '\u202e', '1', 'a'.repeat(5000)];
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(...AWKWARD, -1, 0, 1, 1.5, 2 ** 53, true, null, [], { toString: 1 }),
);
const junkIn = (shape) =>
  fc.record(Object.fromEntries(Object.keys(shape).map((key) => [key, junk])), { requiredKeys: [] });
const asSent = (value) => JSON.parse(JSON.stringify(value));
const fails = (schema) => (value) => !schema.safeParse(asSent(value)).success;
/** Commands of a real type and with a real id, so that the junk reaches each field's own check. */
const nearCommands = fc.oneof(
  ...commandSchema.options.map(({ shape }) =>
    fc
      .tuple(junkIn(shape), fc.uuid())
      .map(([rest, id]) => ({ ...rest, id, type: shape.type.value })),
  ),
);

let clock, server, room, host, ana, before, errors;
const stateOf = async () => {
  const { version, room, players, host: secrets } = await host.look();
  return { version, room, players, secrets };
};
/** Checks a property, with the clock moving enough that no rate limit hides a result. */
const fuzz = (numRuns, ...property) =>
  fc.assert(
    fc.asyncProperty(...property).beforeEach(() => void (clock.ms += 600)),
    { numRuns },
  );

beforeEach(async () => {
  clock = stoppedClock();
  errors = [];
  const logOutput = { write: (line) => errors.push(line) };
  server = await startTestServer({ now: clock.now, logLevel: 'error', logOutput });
  room = await bareRoom(server, {
    kind: 'classroom',
    words: [{ word: 'corda' }],
    roundSeconds: null,
  });
  [host, ana] = [await room.host(), await room.enter('Ana')];
  await host.send({ type: 'start' });
  before = await stateOf();
});

afterEach(() => expect(errors).toEqual([]));

async function expectUnharmed() {
  clock.ms += 10_000;
  expect(await stateOf()).toEqual(before);
  expect(await ana.send({ type: 'guess', round: 1, word: 'cabra' })).toMatchObject({ row: 0 });
}

test('a malformed command gets bad-request, from a player or the host', async () => {
  const malformed = fc.oneof(junk, nearCommands, nearCommands).filter(fails(commandSchema));
  await fuzz(1000, malformed, fc.boolean(), async (payload, isHost) => {
    const ack = await (isHost ? host : ana).socket.emitWithAck('command', payload);
    expect(resultOf(ack)).toBe('bad-request');
  });
  await expectUnharmed();
});

test('whatever a spectator sends is refused', async () => {
  const { socket } = await dial(server, { code: room.code });
  await fuzz(500, fc.oneof(nearCommands, fc.uint8Array()), async (payload) => {
    expect(resultOf(await socket.emitWithAck('command', payload))).toMatch(/bad-request|forbidden/);
  });
  await expectUnharmed();
});

test('odd commands that pass the schema are answered, and break nothing', async () => {
  const odd = nearCommands.filter((command) => !fails(commandSchema)(command));
  await fuzz(200, odd, fc.boolean(), async (payload, isHost) => {
    const ack = await (isHost ? host : ana).socket.emitWithAck('command', payload);
    expect(resultOf(ack)).not.toMatch(/unavailable|rate-limited|server-fault/);
    // Moving her seat closes the connection that had it.
    if (ack.token) ana = await dial(server, { code: room.code, token: ack.token });
  });
  const state = await stateOf();
  await server.restart();
  host = await room.host();
  expect(await stateOf()).toEqual(state);
});

test('a command with no callback is not carried out, and its sender is told', async () => {
  for (const type of TYPES) {
    const command = {
      id: type,
      type,
      round: 1,
      word: 'cabra',
      locked: true,
      playerId: ana.playerId,
    };
    for (const { socket, next } of [host, ana]) {
      socket.emit('command', command);
      expect(await next('refused')).toEqual({ code: 'bad-request' });
    }
  }
  await expectUnharmed();
});

test('any message with any arguments leaves the connection working', async () => {
  const name = fc.constantFrom('command', 'resync', 'time', 'error', 'snapshot', '__proto__', 7);
  await fuzz(300, name, fc.array(junk, { maxLength: 3 }), async (event, payload) => {
    ana.socket.emit(event, ...payload);
    expect(await ana.socket.emitWithAck('time')).toBe(clock.ms);
  });
  await expectUnharmed();
});

test('broken packets cost at most their own connection', async () => {
  const start = fc.constantFrom(
    '',
    '0',
    '0/other,',
    '1',
    '2',
    '21',
    '3',
    '4',
    '51-',
    '599999999-',
    '9',
  );
  const deep = `["command",${'['.repeat(100_000)}${']'.repeat(100_000)}]`;
  const rest = fc.oneof(
    fc.string(),
    fc.json(),
    fc.constantFrom(
      deep,
      '["disconnect"]',
      '[{"toString":1}]',
      '["command",{"_placeholder":true,"num":"x"}]',
    ),
  );
  const packet = fc.oneof(
    fc.tuple(start, rest).map((parts) => parts.join('')),
    fc.uint8Array(),
  );
  await fuzz(150, fc.array(packet, { minLength: 1, maxLength: 3 }), async (packets) => {
    const { socket, next, snapshot } = await dial(server, { code: room.code });
    expect(snapshot.version).toBe(before.version);
    const { engine } = socket.io;
    for (const data of packets) engine.write(data);
    await next('disconnect', engine.close());
  });
  await expectUnharmed();
});

test('a malformed handshake, or one with a wrong token, gets a code', async () => {
  const fields = fc.tuple(junkIn(handshakeSchema.shape), fc.boolean());
  await fuzz(200, fields, async ([auth, hasCode]) => {
    const sent = {
      ...auth,
      ...(hasCode && { protocol: 1, code: room.code, token: auth.token || 'x' }),
    };
    const { socket, error } = await dial(server, sent);
    expect(error.code).toMatch(/bad-request|forbidden|room-not-found/);
    socket.close();
  });
  await expectUnharmed();
});

test.each([
  ['rooms', settingsSchema],
  ['rooms/CODE/seats', seatRequestSchema],
])('a malformed body for %s gets bad-request', async (path, schema) => {
  const json = fc.oneof(junk, junkIn(schema.shape)).filter(fails(schema));
  const bodies = fc.oneof(
    { weight: 40, arbitrary: json.map((value) => JSON.stringify(value)) },
    { weight: 10, arbitrary: fc.uint8Array({ minLength: 4 }) },
    fc.constant('['.repeat(200_000) + ']'.repeat(200_000)),
  );
  const headers = fc.constantFrom(
    {},
    {},
    { 'content-encoding': 'gzip' },
    { 'content-type': 'text/plain; charset=x' },
  );
  await fuzz(300, bodies, headers, async (body, headers) => {
    const reply = await call(server, `POST /api/v1/${path.replace('CODE', room.code)}`, {
      body,
      headers,
    });
    expect(reply).toMatchObject({ status: 400, error: { code: 'bad-request' } });
  });
  await expectUnharmed();
});

test('junk in a path, a query, a token or an upload is never a failure of the server', async () => {
  const routes = (await serverRoutes()).filter((route) => !/^DELETE|seats$/.test(route));
  const text = fc.oneof(
    fc.stringMatching(/^[!-~]{1,40}$/),
    fc.constantFrom('%', '%00', '..', '1e99'),
  );
  const file = fc.tuple(fc.constantFrom('', 'PK\x03\x04', 'a;"'), fc.uint8Array());
  const request = fc.record({
    route: fc.constantFrom(...routes),
    code: fc.oneof(text, fc.constant(room.code)),
    token: fc.oneof(text, fc.constantFrom(room.hostToken, ana.token)),
    query: fc.array(fc.tuple(fc.constantFrom('round', 'match', 'language', 'encoding'), text), {
      maxLength: 3,
    }),
    file: file.map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))),
  });
  await fuzz(600, request, async ({ route, code, token, query, file }) => {
    const path = `${route.replace(/\{\w+\}/, () => code)}?${query.map((pair) => pair.join('=')).join('&')}`;
    const reply = await call(server, path, {
      token,
      body: route.startsWith('POST') ? file : undefined,
    });
    expect(reply.status).toBeLessThan(500);
    if (reply.status >= 400) expect(reply.error.code).toEqual(expect.any(String));
  });
  await expectUnharmed();
});
