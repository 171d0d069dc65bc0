import { afterAll, beforeAll } from 'vitest';
import { friendsContract } from './support/friends-contract';
import { startRedis } from './support/redis';
import { startTestServer } from './support/server';

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

friendsContract(async () => {
  const one = await startTestServer({ redis: redis.url });
  return { one, two: await startTestServer({ redis: redis.url, now: one.now }) };
});
