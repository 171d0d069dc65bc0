import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'redis';
import { pathOf, REDIS } from '../../../../scripts/programs.js';

const SLOTS = 16_384;

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Waits for a condition, outside a test as well. */
export async function until(isMet, what, patienceMs = 40_000) {
  const deadline = Date.now() + patienceMs;
  while (!(await isMet())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await setTimeout(20);
  }
}

/** A redis-server of its own on loopback, with the durability that is shipped. Call `stop` after. */
export async function startRedis({ password = '', inCluster = false, settings = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'letreiro-redis-'));
  const [port, busPort] = await freePorts(2);
  const flags = [
    ...['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', ''],
    ...['--appendonly', 'yes', '--appendfsync', 'always'],
    ...(password ? ['--requirepass', password, '--masterauth', password] : []),
    ...(inCluster ? ['--cluster-enabled', 'yes', '--cluster-port', busPort] : []),
    ...settings,
  ].map(String);
  let child;
  const redis = {
    url: `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`,
    port,
    busPort,
    folder,
    /** Sends one command, on a connection of its own. */
    async send(...command) {
      const client = createClient({ url: redis.url, socket: { reconnectStrategy: false } });
      await client.on('error', () => undefined).connect();
      return client.sendCommand(command.map(String)).finally(() => client.destroy());
    },
    async start() {
      child = spawn(pathOf(REDIS), flags, { stdio: 'ignore' });
      await once(child, 'spawn');
      await until(() => redis.send('PING').catch(() => false), 'redis-server');
      return redis;
    },
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    async stop() {
      await redis.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return redis.start();
}

/** A Cluster of three primaries. Its `url` names only the first. Call `stop` after. */
export async function startCluster(options = {}) {
  const nodes = await Promise.all([0, 1, 2].map(() => startRedis({ ...options, inCluster: true })));
  const firstSlot = (index) => Math.floor((SLOTS * index) / nodes.length);
  for (const [index, node] of nodes.entries()) {
    await node.send('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    await node.send('CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
    for (const { port, busPort } of nodes.slice(0, index)) {
      await node.send('CLUSTER', 'MEET', '127.0.0.1', port, busPort);
    }
  }
  for (const node of nodes) {
    await until(async () => /state:ok/.test(await node.send('CLUSTER', 'INFO')), 'the Cluster');
  }
  return { url: nodes[0].url, nodes, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}
