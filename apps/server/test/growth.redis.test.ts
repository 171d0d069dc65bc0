import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER_LIMITS } from '../src/limits/server-limits';
import { openRedisStore } from '../src/store/redis/store';
import { growthContract } from './support/growth-contract';
import { startRedis } from './support/redis';
import { startTestServer } from './support/server';
import { call, resultOf, times } from './support/wire';

async function newPlace() {
  const { url, stop } = await startRedis();
  onTestFinished(stop);
  return { options: { redis: url }, open: () => openRedisStore(url, pino({ level: 'silent' })) };
}

growthContract(newPlace);

test('servers share the count of the bytes that an address has stored', async () => {
  const { options } = await newPlace();
  const limits = { ...SERVER_LIMITS, bytesPerDay: 100_000 };
  const [one, two] = await times(2, () => startTestServer({ ...options, limits }));
  const words = Array(500).fill({ word: 'corda', clue: 'x'.repeat(200) });
  expect(resultOf(await call(one, 'POST /api/v1/rooms', { body: { words } }))).toBe('ok');
  await expect.poll(async () => resultOf(await call(two, 'POST /api/v1/rooms'))).toBe('no-space');
});
