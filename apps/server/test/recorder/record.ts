// Records the fixtures of the current format. It refuses to replace any.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '@letreiro/core/room';
import { beforeAll, onTestFinished, test } from 'vitest';
import { fixture, replyTo } from '../support/recordings';
import { startRedis } from '../support/redis';
import { connect, ok } from '../support/room';
import { startTestServer } from '../support/server';
import { playScenes } from './scenes';

beforeAll(() => {
  if (existsSync(fixture(FORMAT, ''))) throw new Error(`Format ${FORMAT} has its fixtures`);
  mkdirSync(fixture(FORMAT, ''));
});

async function record(server, name) {
  const { url } = server;
  const { connections, requests } = await playScenes(server);
  const recording = { at: server.now(), connections: [], requests: [] };
  for (const { auth, receipts = [] } of connections) {
    const { view } = (await connect({ url, ...auth })).state;
    recording.connections.push({ auth, view, receipts });
  }
  for (const request of requests) {
    recording.requests.push({ ...request, reply: ok(await replyTo(url, request)) });
  }
  writeFileSync(fixture(FORMAT, name), `${JSON.stringify(recording)}\n`);
  await server.stop();
}

test('SQLite', async () => {
  const server = await startTestServer();
  await record(server, 'sqlite.json');
  copyFileSync(join(server.dataFolder, 'letreiro.db'), fixture(FORMAT, 'letreiro.db'));
});

test('Redis', async () => {
  const redis = await startRedis({ settings: ['--appendonly', 'no'] });
  onTestFinished(redis.stop);
  await record(await startTestServer({ redis: redis.url }), 'redis.json');
  // Redis would erase them by its own clock, which the tests cannot set back.
  for (const key of await redis.send('KEYS', '*')) await redis.send('PERSIST', key);
  await redis.send('SAVE');
  copyFileSync(join(redis.folder, 'dump.rdb'), fixture(FORMAT, 'dump.rdb'));
});
