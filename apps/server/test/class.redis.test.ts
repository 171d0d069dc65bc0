import * as api from '@letreiro/client';
import { createClient } from 'redis';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { classContract, PUPILS, WORDS } from './support/class-contract';
import { lesson, openClub, totals } from './support/club';
import { startRedis } from './support/redis';
import { ok } from './support/room';
import { spawnServer, startTestServer } from './support/server';

let redis;
let client;
beforeAll(async () => {
  redis = await startRedis();
  client = await createClient({ url: redis.url }).connect();
});
beforeEach(() => client.flushAll());
afterAll(async () => {
  client.destroy();
  await redis.stop();
});

async function stored() {
  const keys = await client.keys('letreiro:*{*}');
  return (await Promise.all(keys.map((key) => client.lRange(key, 0, -1)))).join();
}

classContract(async () => {
  const one = await startTestServer({ redis: redis.url });
  return { one, two: await startTestServer({ redis: redis.url, now: one.now }), stored };
});

test('a result arrives once when its server is killed as the match ends', async () => {
  const [doomed, other] = await Promise.all([
    spawnServer(['--redis', redis.url]),
    startTestServer({ redis: redis.url }),
  ]);
  const club = await openClub(other, PUPILS);
  const { code } = await lesson({ ...club, url: doomed.url }, WORDS, { Ana: WORDS, Bruno: [] });
  await doomed.kill();
  const reads = await Promise.all([1, 2, 3].map(() => totals(club, 'words')));
  expect(reads).toEqual(Array(3).fill({ Ana: 3, Bruno: 3, Clotilde: 0 }));
  expect(ok(await api.readSeason(club)).matches).toMatchObject([{ code, finished: true }]);
  const days = (await client.pTTL(`letreiro:room:{${code}}`)) / 86_400_000;
  expect(Math.round(days)).toBe(30);
});
