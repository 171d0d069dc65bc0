import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openRedisStore } from '../src/store/redis/store';
import { startFleet } from './support/fleet';
import { everyoneGuesses, expectNothingLost, getGoing } from './support/nothing-lost';

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const endings = [];
let redis, servers, crowd;
beforeAll(async () => {
  ({ redis, servers, crowd } = await startFleet((end) => endings.unshift(end)));
});
afterAll(async () => {
  for (const end of endings) await end();
});

const statuses = () => new Set(crowd.players.map(({ connection }) => connection.state.status));

// Servers fail last, since until then each room has players on both.
const FAILURES = {
  async 'kill -9 of Redis'() {
    await redis.kill();
    await expect.poll(statuses).toEqual(new Set(['unavailable']));
    await redis.start();
  },
  async 'Redis frozen for ten seconds'() {
    redis.freeze();
    await Promise.all([
      setTimeout(10_000),
      expect.poll(statuses).toEqual(new Set(['unavailable'])),
    ]);
    redis.thaw();
  },
  async 'the loss of the subscribers alone'() {
    await redis.send('ACL', 'SETUSER', 'default', '-ssubscribe');
    expect(await redis.send('CLIENT', 'KILL', 'TYPE', 'pubsub')).toBe(servers.length);
    await everyoneGuesses(crowd);
    await redis.send('ACL', 'SETUSER', 'default', '+ssubscribe');
  },
  async 'kill -9 of a server'() {
    await servers[0].kill('SIGKILL');
  },
  async 'a restart of every server in turn'() {
    await servers[0].kill();
    await servers[0].start();
    for (const server of servers.toReversed()) {
      expect(await server.kill('SIGTERM')).toBe(0);
      await server.start();
    }
  },
};

test.each(Object.keys(FAILURES))('200 players lose nothing to %s, and play on', async (name) => {
  await getGoing(crowd);
  await FAILURES[name]();
  await everyoneGuesses(crowd);
  await crowd.rest();
  const store = await openRedisStore(redis.url, pino({ level: 'silent' }));
  await expectNothingLost(crowd, store.log('room')).finally(() => store.close());
  await expect.poll(statuses).toEqual(new Set(['online']));
});
