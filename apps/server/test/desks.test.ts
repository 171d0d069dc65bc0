import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createDesk,
  deleteDesk,
  nextDeskKey,
  readSharedList,
  replaceDeskKey,
  shareList,
  syncDesk,
} from '@letreiro/client';
import { DESK_LIMITS, deskIdOf, parseDeskKey } from '@letreiro/core';
import { expect, test } from 'vitest';
import { startServer } from '../src';
import { deskContract } from './support/desk-contract';
import { scratchFolder, startTestServer } from './support/server';
import { call, perAddress, resultOf, stoppedClock, tally, times } from './support/wire';

const DAY_MS = 86_400_000;

deskContract(async () => Array(2).fill((await startTestServer()).url));

async function setUp(options) {
  const server = await startTestServer(options);
  const { key } = await createDesk(server.url);
  async function put(items) {
    const { version } = await syncDesk(server.url, key, { since: put.version });
    const reply = await syncDesk(server.url, key, { since: version, items });
    put.version = reply.version ?? version;
    return resultOf(reply);
  }
  return { server, url: server.url, key, put };
}

test('a key is read from its link, or as it is typed from paper', () => {
  const key = '01AB-CDEF-GHJK-MNPQ-RSTV-WXYZ-2345';
  for (const typed of [`http://a.test/desk#key=${key}`, ' olab cdef ghjk mnpq rstv wxyz–2345\n']) {
    expect(parseDeskKey(typed)).toBe(key);
  }
  expect(parseDeskKey(key.slice(1))).toBeNull();
});

test('a desk and a shared list are kept for 400 days after their last use, even a read', async () => {
  const { server, url, key } = await setUp();
  const { id } = await shareList(url, { name: '', entries: [{ word: 'pera' }] });
  for (const [days, results] of [
    [399.9, ['ok', 'ok']],
    [399.9, ['ok', 'ok']],
    [401, ['forbidden', 'not-found']],
  ]) {
    server.skip(days * DAY_MS);
    await server.restart();
    expect([await syncDesk(url, key), await readSharedList(url, id)].map(resultOf)).toEqual(
      results,
    );
  }
});

test('neither the store nor the log holds a key', async () => {
  const lines = [];
  const logOutput = { write: (line) => lines.push(line) };
  const { server, url, key, put } = await setUp({ logLevel: 'debug', logOutput });
  await put([{ name: 'x', value: 'a value to find' }]);
  const next = nextDeskKey(key);
  await replaceDeskKey(url, key, next);
  await server.stop();
  const files = readdirSync(server.dataFolder).map((name) => join(server.dataFolder, name));
  const kept = [...lines, ...files.map((file) => readFileSync(file, 'latin1'))].join();
  expect(kept).toContain('a value to find');
  for (const secret of [key, next]) expect(kept).not.toContain(secret.slice(10));
});

test('a full desk refuses a change whole, and takes it once there is room', async () => {
  const { url, key, put } = await setUp();
  const big = (at) => ({ name: `${at}`, value: 'a'.repeat(DESK_LIMITS.valueLength) });
  for (let at = 0; at < 30; at += 6) await put(await times(6, (more) => big(at + more)));
  expect(await put([big(30), big(31)])).toBe('desk-full');
  expect((await syncDesk(url, key)).items).toHaveLength(30);
  expect(await put([big(30), big(31), { name: '0', value: null }])).toBe('ok');
  expect(await put(await times(DESK_LIMITS.items, (at) => ({ name: `n${at}`, value: '' })))).toBe(
    'desk-full',
  );
});

test('bad input is refused, with its cause', async () => {
  const { server, url, key, put } = await setUp();
  const twice = { name: 'x', value: '1' };
  const tooLong = { name: 'x', value: 'a'.repeat(DESK_LIMITS.valueLength + 1) };
  for (const items of [[twice, twice], [tooLong], [{ name: 'x', value: {} }]]) {
    expect(await put(items)).toBe('bad-request');
  }
  for (const next of [key, 'short', (await createDesk(url)).key]) {
    expect(resultOf(await replaceDeskKey(url, key, next))).toBe('bad-request');
  }
  const body = ' '.repeat(DESK_LIMITS.requestBytes + 1);
  expect((await call(server, 'POST /api/v1/desk/sync', { token: key, body })).status).toBe(413);
  expect(resultOf(await shareList(url, { name: 'Vazia', entries: [] }))).toBe('bad-request');
});

test('an address is limited, its desks still open, and each has a rate of its own', async () => {
  const limits = { ...perAddress({ desks: 3 }), deskRequests: { burst: 4, perSecond: 1 } };
  const { url, key } = await setUp({ limits, now: stoppedClock().now });
  expect(tally(await times(4, () => syncDesk(url, nextDeskKey(key))))).toEqual({
    forbidden: 2,
    'rate-limited': 2,
  });
  expect(resultOf(await createDesk(url))).toBe('rate-limited');
  expect(tally(await times(5, () => syncDesk(url, key)))).toEqual({ ok: 4, 'rate-limited': 1 });
});

test("the server's own desk is the same at every start, and its key can be replaced", async () => {
  const options = { host: '127.0.0.1', port: 0, logLevel: 'silent', dataFolder: scratchFolder() };
  async function launch(use) {
    const server = await startServer(options);
    try {
      const path = await server.ownDesk();
      expect(path).toMatch(/^\/desk\?teacher#key=/);
      return await use(parseDeskKey(path), server.url);
    } finally {
      await server.close();
    }
  }
  const items = [{ name: 'x', value: '1' }];
  const first = await launch(async (key, url) => {
    await syncDesk(url, key, { since: (await syncDesk(url, key)).version, items });
    expect(resultOf(await syncDesk(url, '')), 'from loopback, with no key').toBe('forbidden');
    return key;
  });
  const next = nextDeskKey(first);
  await launch(async (key, url) => {
    expect(key).toBe(first);
    await replaceDeskKey(url, key, next);
  });
  await launch(async (key, url) => {
    expect(deskIdOf(key)).toBe(deskIdOf(first));
    for (const good of [key, next]) expect((await syncDesk(url, good)).items).toEqual(items);
    expect(resultOf(await syncDesk(url, first))).toBe('forbidden');
    await deleteDesk(url, key);
  });
  await launch(async (key, url) => {
    expect((await syncDesk(url, key)).items).toEqual([]);
    expect(resultOf(await syncDesk(url, first))).toBe('forbidden');
  });
});
