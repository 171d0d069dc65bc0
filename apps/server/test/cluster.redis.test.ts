import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '@letreiro/client';
import { slotOf } from '../src/store/redis/slots';
import { startCluster, startRedis, until } from './support/redis';
import { openRoom, reach } from './support/room';
import { startTestServer } from './support/server';
import { madeUpWord } from './support/stored-room';

const idOf = (node) => node.send('CLUSTER', 'MYID');

/** A match on two servers, in a room that lives on the very node that their address names. */
async function matchOnFirstNode(settings = []) {
  const cluster = await startCluster({ settings });
  onTestFinished(cluster.stop);
  const [one, two] = await Promise.all([0, 1].map(() => startTestServer({ redis: cluster.url })));
  const [first] = cluster.nodes;
  let room, key;
  await until(async () => {
    room = await openRoom(one, { words: ['corda'], anyGuess: true, roundSeconds: 600 });
    [key] = await first.send('KEYS', 'letreiro:room:*');
    return key;
  }, 'a room on the first node');
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia', { via: two.url })];
  await room.command('start');
  await reach(ana, 'playing');

  async function guessAndBeSeen(row) {
    expect(await ana.guess(madeUpWord(row))).toMatchObject({ ok: true, row });
    await bia.until(({ players }) => players[0].rows.length === row + 1);
    // The log is polled too, but a reaction has no way across except the subscription.
    let reactions = 0;
    bia.on('reaction', () => reactions++);
    const react = async () => (await ana.send({ type: 'react', reaction: 'clap' }), reactions);
    await expect.poll(react, { interval: 500 }).toBeGreaterThan(0);
  }
  await guessAndBeSeen(0);
  return { nodes: cluster.nodes, first, key, guessAndBeSeen, one };
}

test('a match goes on when its primary dies and a replica takes over', async () => {
  const { nodes, first, key, guessAndBeSeen } = await matchOnFirstNode();
  await first.send('CONFIG', 'SET', 'repl-diskless-sync-delay', 0);
  const replica = await startRedis({ inCluster: true });
  onTestFinished(replica.stop);
  for (const { port, busPort } of nodes) {
    await replica.send('CLUSTER', 'MEET', '127.0.0.1', port, busPort);
  }
  const [firstId, replicaId] = [await idOf(first), await idOf(replica)];
  await expect.poll(() => replica.send('CLUSTER', 'REPLICATE', firstId)).toBe('OK');
  await expect.poll(() => replica.send('KEYS', '*')).toContain(key);
  for (const node of nodes)
    await expect.poll(() => node.send('CLUSTER', 'NODES')).toContain(replicaId);

  await first.kill();
  await replica.send('CLUSTER', 'FAILOVER', 'TAKEOVER');
  await guessAndBeSeen(1);
});

test('a match goes on when its room is moved to another node', async () => {
  const { nodes, first, key, guessAndBeSeen } = await matchOnFirstNode();
  const [, next, third] = nodes;
  const slot = await first.send('CLUSTER', 'KEYSLOT', key);
  await next.send('CLUSTER', 'SETSLOT', slot, 'IMPORTING', await idOf(first));
  await first.send('CLUSTER', 'SETSLOT', slot, 'MIGRATING', await idOf(next));
  await first.send('MIGRATE', '127.0.0.1', next.port, key, 0, 5000);
  for (const node of [next, first, third]) {
    await node.send('CLUSTER', 'SETSLOT', slot, 'NODE', await idOf(next));
  }
  await guessAndBeSeen(1);
});

test('a dead primary, or a frozen one, stops its own rooms and no others', async () => {
  const partial = ['--cluster-require-full-coverage', 'no'];
  const { nodes, first, key, guessAndBeSeen, one } = await matchOnFirstNode(partial);
  expect(slotOf(key)).toBe(await first.send('CLUSTER', 'KEYSLOT', key));
  const [, second] = nodes;
  let code;
  await until(async () => {
    ({ code } = await createRoom(one.url));
    return second.send('EXISTS', `letreiro:room:{${code}}`).catch(() => false);
  }, 'a room on the second node');
  const statusOf = async (path) => (await fetch(one.url + path)).status;
  const preview = () => statusOf(`/api/v1/rooms/${code}`);

  second.freeze();
  await guessAndBeSeen(1);
  expect(await preview()).toBe(503);
  await second.kill();
  await guessAndBeSeen(2);
  expect(await statusOf('/readyz')).toBe(200);
  const post = { method: 'POST', body: '{}' };
  for (let count = 0; count < 10; count++)
    expect((await fetch(`${one.url}/api/v1/rooms`, post)).status).toBe(201);
  await second.start();
  await expect.poll(preview, { interval: 200 }).toBe(200);
});
