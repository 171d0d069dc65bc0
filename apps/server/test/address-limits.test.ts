import { expect, test } from 'vitest';
import { clientAddress } from '../src/limits/client-address';
import { startTestServer } from './support/server';
import { bareRoom, call, dial, perAddress, resultOf, tally, times } from './support/wire';

const WRONG = 'CCCCCC';
const from = (address) => ({ 'x-forwarded-for': address });
const [SCHOOL, HOME] = [from('192.0.2.1'), from('192.0.2.2')];
const behindProxy = (limits, options) =>
  startTestServer({ trustProxy: 1, limits: perAddress(limits), ...options });
const preview = (server, code, headers, token) =>
  call(server, `GET /api/v1/rooms/${code}`, { headers, token });
const create = (server, headers, body) => call(server, 'POST /api/v1/rooms', { headers, body });

test.each([
  [0, '203.0.113.9', '127.0.0.1'],
  [1, undefined, '127.0.0.1'],
  [1, 'forged, 203.0.113.9', '203.0.113.9'],
  [2, '198.51.100.1, 203.0.113.9, 192.0.2.1', '203.0.113.9'],
  [2, '203.0.113.9', '203.0.113.9'],
  [1, '203.0.113.9:4711', '203.0.113.9'],
  [1, '::ffff:203.0.113.9', '203.0.113.9'],
  [1, 'nonsense', '127.0.0.1'],
])('with %i proxies, X-Forwarded-For: %s counts against %s', (hops, header, address) => {
  const request = { headers: from(header), socket: { remoteAddress: '::ffff:127.0.0.1' } };
  expect(clientAddress(request, hops)).toBe(address);
});

test(
  'a school of 1,000 joins one room, mistypes and practises with no refusal',
  { timeout: 180_000 },
  async () => {
    const server = await startTestServer();
    const room = await bareRoom(server, { kind: 'classroom', maxPlayers: 1000 });
    const replies = [];
    await times(20, async (lab) => {
      for (let desk = 0; desk < 50; desk++) {
        replies.push(await preview(server, WRONG), await preview(server, 'oops'));
        replies.push(await room.seat(`Aluno ${lab}.${desk}`));
        for (const kind of ['solo', 'daily']) replies.push(await create(server, {}, { kind }));
      }
    });
    expect(tally(replies)).toEqual({ 'room-not-found': 2000, ok: 3000 });
    expect(resultOf(await room.seat('Aluno 1001'))).toBe('room-full');
  },
);

test('rooms are limited per address, IPv6 by its /64, and a list counts for more', async () => {
  const server = await behindProxy({ rooms: 3 });
  const made = await times(5, (index) => create(server, from(`2001:db8:0:1::${index}`)));
  expect(tally(made)).toEqual({ ok: 3, 'rate-limited': 2 });
  expect(await create(server, from('[2001:DB8:0:1:f::]:80'))).toMatchObject({
    status: 429,
    headers: { 'retry-after': '10' },
  });
  expect(resultOf(await create(server, from('2001:db8:0:2::1')))).toBe('ok');
  const words = Array(30).fill({ word: 'corda' });
  expect(resultOf(await create(server, HOME, { words }))).toBe('rate-limited');
});

test('X-Forwarded-For is ignored unless a proxy is trusted', async () => {
  const server = await behindProxy({ rooms: 1 }, { trustProxy: 0 });
  await create(server, SCHOOL);
  expect(resultOf(await create(server, HOME))).toBe('rate-limited');
});

test('an address starts afresh when its window ends', async () => {
  const server = await startTestServer({
    limits: { ...perAddress({ rooms: 1 }), windowSeconds: 2 },
  });
  expect(tally(await times(4, () => create(server)))['rate-limited']).toBeGreaterThan(0);
  await expect.poll(async () => resultOf(await create(server))).toBe('ok');
});

test('wrong codes count alike over HTTP and in handshakes, even all at once', async () => {
  const server = await behindProxy({ wrongCodes: 6 });
  const tries = await times(12, (index) =>
    index % 2
      ? preview(server, WRONG, SCHOOL)
      : dial(server, { code: WRONG }, { extraHeaders: SCHOOL }),
  );
  expect(tally(tries)).toEqual({ 'room-not-found': 6, 'rate-limited': 6 });
  expect(resultOf(await preview(server, WRONG, HOME))).toBe('room-not-found');
});

test('past the limit an address keeps its rooms and tokens, and learns of no other', async () => {
  const server = await behindProxy({ wrongCodes: 2 });
  const created = await bareRoom(server, {}, SCHOOL);
  const [joined, homework, hosted, other] = await times(4, () => bareRoom(server, {}, HOME));
  const join = (code) =>
    call(server, `POST /api/v1/rooms/${code}/seats`, { headers: SCHOOL, body: { name: 'Bia' } });
  const connect = (auth) => dial(server, auth, { extraHeaders: SCHOOL });
  await join(joined.code);
  const { token } = await homework.seat();
  await times(3, () => preview(server, WRONG, SCHOOL));

  const kept = [
    await join(created.code.toLowerCase()),
    await join(joined.code),
    await connect({ code: joined.code }),
    await connect({ code: homework.code, token }),
    await preview(server, hosted.code, SCHOOL, hosted.hostToken),
  ];
  expect(tally(kept)).toEqual({ ok: kept.length });

  const probe = async (code) => {
    const replies = [
      await preview(server, code, SCHOOL),
      await preview(server, code, SCHOOL, token),
      await join(code),
      await call(server, `GET /api/v1/rooms/${code}/report.csv`, { headers: SCHOOL }),
      await call(server, `DELETE /api/v1/rooms/${code}`, { headers: SCHOOL }),
      await connect({ code }),
      await connect({ code, token, hostToken: created.hostToken }),
    ];
    expect(tally(replies)).toEqual({ 'rate-limited': replies.length });
    return replies.map(({ status, error }) => ({ status, error }));
  };
  expect(await probe(other.code)).toEqual(await probe(WRONG));
});

test('uploads are limited by their size, and replays by their number', async () => {
  const server = await behindProxy({ uploads: 4, replays: 2 });
  const upload = (body) => call(server, 'POST /api/v1/word-lists/parse', { body });
  expect(resultOf(await upload('corda\n'.repeat(12_000)))).toBe('ok');
  expect(resultOf(await upload('corda'))).toBe('ok');
  expect(resultOf(await upload('corda'))).toBe('rate-limited');
  const replays = await times(3, () => call(server, 'GET /api/v1/replays/none'));
  expect(tally(replays)).toEqual({ 'not-found': 2, 'rate-limited': 1 });
});

test('with address limits off, nothing is counted', async () => {
  const server = await behindProxy({ rooms: 1, wrongCodes: 1 }, { addressLimits: false });
  expect(tally(await times(3, () => create(server)))).toEqual({ ok: 3 });
  expect(tally(await times(3, () => preview(server, WRONG)))).toEqual({ 'room-not-found': 3 });
});
