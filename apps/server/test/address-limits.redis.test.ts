import { expect, onTestFinished, test } from 'vitest';
import { startCluster, startRedis } from './support/redis';
import { startTestServer } from './support/server';
import { bareRoom, call, perAddress, resultOf, tally, times } from './support/wire';

const limits = perAddress({ rooms: 3, wrongCodes: 4 });
const preview = (server, code) => call(server, `GET /api/v1/rooms/${code}`);
const create = (server) => call(server, 'POST /api/v1/rooms');

async function setUp(start) {
  const redis = await start();
  onTestFinished(redis.stop);
  const servers = await times(2, () =>
    startTestServer({ redis: redis.url, trustProxy: 1, limits }),
  );
  return { redis, servers };
}

test.each([
  ['one Redis', startRedis],
  ['a Cluster', startCluster],
])(
  'on %s, servers share the limits of an address and the rooms that it knows',
  async (_, start) => {
    const { servers } = await setUp(start);
    const own = await bareRoom(servers[0]);
    const other = await bareRoom(servers[0], {}, { 'x-forwarded-for': '192.0.2.1' });
    const made = await times(4, (index) => create(servers[index % 2]));
    expect(tally(made)).toEqual({ ok: 2, 'rate-limited': 2 });
    const tries = await times(6, (index) => preview(servers[index % 2], 'CCCCCC'));
    expect(tally(tries)).toEqual({ 'room-not-found': 4, 'rate-limited': 2 });
    expect(resultOf(await preview(servers[1], own.code))).toBe('ok');
    expect(resultOf(await preview(servers[1], other.code))).toBe('rate-limited');
  },
);

test('Redis holds no address, and all that it holds about one expires', async () => {
  const { redis, servers } = await setUp(startRedis);
  await bareRoom(servers[0]);
  const keys = await redis.send('KEYS', 'letreiro:[lk]*');
  // The count of rooms, the count of bytes, and the room that it knows.
  expect(keys).toHaveLength(3);
  for (const key of keys) {
    expect(key).not.toContain('127.0.0.1');
    expect(await redis.send('TTL', key)).toBeGreaterThan(0);
  }
});

test('while Redis is frozen every request is answered, and each server counts for itself', async () => {
  const { redis, servers } = await setUp(startRedis);
  const [server] = servers;
  redis.freeze();
  expect(tally(await times(4, () => create(server)))).toEqual({
    unavailable: 3,
    'rate-limited': 1,
  });
  expect(resultOf(await preview(server, 'CCCCCC'))).toBe('unavailable');
  expect(resultOf(await call(server, 'POST /api/v1/word-lists/parse', { body: 'corda' }))).toBe(
    'ok',
  );
  expect((await call(server, 'GET /healthz')).status).toBe(200);
  expect((await call(server, 'GET /readyz')).status).toBe(503);
  redis.thaw();
  await expect.poll(async () => (await call(server, 'GET /readyz')).status).toBe(200);
});
