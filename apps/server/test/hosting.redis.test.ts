import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createSecureContext, createServer } from 'node:tls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS } from '../src/platform/time';
import { deleteNames, NAMES } from './support/deleted-names';
import { bytesUnder, keptLog } from './support/files';
import { expectToReadAndDelete } from './support/full-store';
import { startRedis } from './support/redis';
import { ok, openRoom, reach } from './support/room';
import { scratchFolder, spawnServer, startTestServer } from './support/server';

async function ownRedis() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return redis;
}

/** The address of a user who may do everything but what `rules` take away. */
async function userOf(redis, ...rules) {
  await redis.send('ACL', 'SETUSER', 'game', 'on', '>pw', '~letreiro:*', '+@all', ...rules);
  return `redis://game:pw@127.0.0.1:${redis.port}`;
}

test('on a full Redis a server starts, and rooms are read and deleted', async () => {
  const redis = await ownRedis();
  const server = await startTestServer({ redis: redis.url });
  const limit = (bytes) => () => redis.send('CONFIG', 'SET', 'maxmemory', bytes);
  await expectToReadAndDelete(server, { fill: limit(1), restart: server.restart, free: limit(0) });
});

test('a host that needs a server name is reached through TLS, and a wrong certificate is not', async () => {
  const redis = await ownRedis();
  const folder = scratchFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const context = createSecureContext({ key: readFileSync(key), cert: readFileSync(cert) });
  // It has no certificate for a client that sends no name.
  const SNICallback = (name, give) => give(null, name === 'localhost' ? context : undefined);
  const front = createServer({ SNICallback }, (outer) => {
    const inner = connect(redis.port, '127.0.0.1');
    outer.on('error', () => inner.destroy()).pipe(inner);
    inner.on('error', () => outer.destroy()).pipe(outer);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  const address = `rediss://localhost:${front.address().port}`;

  await expect(startTestServer({ redis: address })).rejects.toThrow('self-signed certificate');
  vi.stubEnv('NODE_EXTRA_CA_CERTS', cert);
  onTestFinished(() => void vi.unstubAllEnvs());
  await (await openRoom(await spawnServer(['--redis', address]))).seat('Ana');
});

test('a user with no channels gets one line of advice, and play goes on across servers', async () => {
  const redis = await ownRedis();
  const { lines, options } = keptLog();
  const user = await userOf(redis);
  const one = await startTestServer({ ...options, redis: user });
  const advice = [expect.stringContaining('ACL SETUSER NAME &letreiro:*')];
  expect(lines).toEqual(advice);
  const two = await startTestServer({ redis: user });
  const room = await openRoom(one, { words: ['corda'] });
  const bia = await room.seat('Bia', { via: two.url });
  await room.command('start');
  await reach(bia, 'playing');
  ok(await bia.guess('cabra'));
  await room.host.until(({ players }) => players[0].rows.length === 1);

  await userOf(redis, '&letreiro:*');
  const channel = `letreiro:room:{${room.code}}`;
  await expect.poll(() => redis.send('PUBSUB', 'SHARDNUMSUB', channel)).toEqual([channel, 2]);
  expect(lines).toEqual(advice);
});

describe('deleted names', () => {
  test.each([
    ['within the day', (server) => server.skip(HOUR_MS)],
    ['at a clean stop', (server) => server.stop()],
  ])('leave the append-only file %s', async (_, pass) => {
    const redis = await ownRedis();
    // Compressed, a name that stayed could not be found.
    await redis.send('CONFIG', 'SET', 'rdbcompression', 'no');
    const rights = ['&letreiro:*', '-@dangerous', '+info', '+bgrewriteaof'];
    const server = await startTestServer({ redis: await userOf(redis, ...rights) });
    await deleteNames(server);
    expect(bytesUnder(redis.folder)).toMatch(NAMES);
    await pass(server);
    await expect.poll(() => bytesUnder(redis.folder), { interval: 100 }).not.toMatch(NAMES);
    expect(bytesUnder(redis.folder)).toContain('Bernardo');
  });

  test('are warned of when the user may not have the file rewritten', async () => {
    const redis = await ownRedis();
    const { lines, options } = keptLog();
    const user = await userOf(redis, '&letreiro:*', '-bgrewriteaof');
    const server = await startTestServer({ ...options, redis: user });
    await deleteNames(server);
    await server.stop();
    expect(lines).toEqual([expect.stringContaining('+bgrewriteaof')]);
  });
});
