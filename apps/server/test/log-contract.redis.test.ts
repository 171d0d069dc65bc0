import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openRedisStore } from '../src/store/redis/store';
import { EMPTY } from '../src/store/log';
import { add, CREATED, journalContract, startJournal } from './support/journal-contract';
import { entry, headOf, HOUR, logContract } from './support/log-contract';
import { startCluster, startRedis } from './support/redis';

const password = 'p@ss/wörd';
const [a, b, c] = ['a', 'b', 'c'].map(entry);

describe.each([
  ['a single Redis', startRedis],
  ['a Cluster of three', startCluster],
])('%s', (_name, start) => {
  let redis;
  beforeAll(async () => void (redis = await start({ password })));
  afterAll(() => redis.stop());
  const nodes = () => redis.nodes ?? [redis];

  async function open(url = redis.url) {
    const store = await openRedisStore(url, pino({ level: 'silent' }));
    onTestFinished(() => store.close());
    return store;
  }

  async function following(code) {
    const store = await open();
    const [log, bus] = [store.log('room'), store.bus('room')];
    const heard = { onAppend: vi.fn(), onGap: vi.fn(), onNotice: vi.fn() };
    return { log, bus, ...heard, stop: await bus.follow(code, heard) };
  }

  logContract(open);
  journalContract(open);

  test('two servers share a subject that has no listeners, and see it deleted', async () => {
    const id = randomUUID();
    const [one, two] = [startJournal(await open()), startJournal(await open())];
    await one.journal.create(id, [CREATED]);
    const sendAll = ({ journal }) =>
      Promise.all(['a', 'b', 'c'].map((name) => journal.run(id, add(1, name))));
    const [first, second] = await Promise.all([one, two].map(sendAll));
    expect(first.map(({ total }) => total)).toEqual([1, 2, 3]);
    expect(second).toEqual(first);
    await two.journal.run(id, add(1));
    expect(await one.coins(id)).toBe(4);
    await two.journal.delete(id);
    expect((await one.journal.read(id)).error).toEqual({ code: 'not-found' });
  });

  test('a server hears the appends, notices and deletions of others, and not its own', async () => {
    const code = randomUUID();
    const [one, two] = [await following(code), await following(code)];
    const notice = { reaction: { playerId: 'a', reaction: 'clap' } };
    await one.log.append(code, EMPTY, [a, b], HOUR);
    await two.log.append(code, headOf([a, b]), [c], HOUR);
    two.bus.announce(code, notice);
    await expect.poll(() => one.onNotice.mock.calls).toEqual([[notice]]);
    await one.log.delete(code);
    await expect.poll(() => two.onGap).toHaveBeenCalled();
    expect(one.onAppend.mock.calls).toEqual([[headOf([a, b]), [c]]]);
    expect(two.onAppend.mock.calls).toEqual([[EMPTY, [a, b]]]);
    expect(two.onNotice).not.toHaveBeenCalled();
  });

  test('a lone follower hears a server that has stopped following', async () => {
    const code = randomUUID();
    const [one, two] = [await following(code), await following(code)];
    one.stop();
    await one.log.append(code, EMPTY, [a], HOUR);
    await expect.poll(() => two.onAppend.mock.calls).toEqual([[EMPTY, [a]]]);
  });

  test('a cut subscription is reported as a gap, and comes back', async () => {
    const code = randomUUID();
    const [{ onGap, onNotice }, other] = [await following(code), await open()];
    for (const node of nodes()) await node.send('CLIENT', 'KILL', 'TYPE', 'pubsub');
    await expect.poll(() => onGap).toHaveBeenCalled();
    await expect.poll(() => (other.bus('room').announce(code, {}), onNotice)).toHaveBeenCalled();
  });

  test.each([
    ['frozen', 'freeze', 'thaw'],
    ['killed', 'kill', 'start'],
  ])('calls fail while it is %s, and nothing stored is missing after', async (_, fail, mend) => {
    const store = await open();
    const log = store.log('room');
    const codes = Array.from({ length: 12 }, () => randomUUID());
    const readAll = () => Promise.all(codes.map((code) => log.read(code, EMPTY)));
    for (const code of codes) await log.append(code, EMPTY, [a], HOUR);
    for (const node of nodes()) await node[fail]();
    await expect(readAll()).rejects.toThrow();
    await expect(store.ping()).rejects.toThrow();
    for (const node of nodes()) await node[mend]();
    await expect.poll(readAll).toEqual(codes.map(() => [a]));
    await expect.poll(() => log.append(codes[0], headOf([a]), [b], HOUR)).toBe('stored');
  });

  test('a server that cannot start says why, without the password', async () => {
    const { host } = new URL(redis.url);
    for (const [url, cause] of [
      [`redis://:hunter2@${host}`, `Cannot use Redis at ${host} (WRONGPASS`],
      [`redis://:hunter2#@${host}`, 'percent-encoded'],
      [`hunter2@${host}`, 'an address such as redis://'],
    ]) {
      const { message } = await open(url).catch((error) => error);
      expect(message).toContain(cause);
      expect(message).not.toContain('hunter2');
    }
  });
});
