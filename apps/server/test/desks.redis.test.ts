import { createDesk } from '@letreiro/client';
import { deskIdOf } from '@letreiro/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deskContract } from './support/desk-contract';
import { startRedis } from './support/redis';
import { startTestServer } from './support/server';
import { times } from './support/wire';

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

const start = async () => (await startTestServer({ redis: redis.url })).url;

deskContract(() => times(2, start));

test('Redis keeps a desk for 400 days', async () => {
  const { key } = await createDesk(await start());
  const seconds = await redis.send('TTL', `letreiro:desk:{${deskIdOf(key)}}`);
  expect(Math.floor(seconds / 86_400)).toBe(400);
});
