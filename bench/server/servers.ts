import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { startRedis } from '../../apps/server/test/support/redis';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const LETREIRO = path('../../apps/cli/dist/lib/letreiro.js');
const PROBE = new URL('probe.js', import.meta.url).href;

/** Holds a process and all its threads to one core, where the system has `taskset`. */
export const pin = (pid, core) => spawnSync('taskset', ['-a', '-p', '-c', `${core}`, `${pid}`]);

async function launch(args, { pinned }) {
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const child = spawn(process.execPath, ['--expose-gc', ...profile, '--import', PROBE, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  if (pinned) pin(child.pid, 0);
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return { child, url };
  }
  throw new Error(`${args[0]} did not start`);
}

/**
 * Starts a server in a process of its own, on loopback. Letreiro is its built `serve` command.
 * With Redis, a `count` of them share it.
 */
export async function startServer(name, { pinned = true, count = 1 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'letreiro-bench-'));
  const redis = name === 'redis' ? await startRedis() : null;
  const letreiro = (port) => [
    ...[LETREIRO, 'serve', '--host', '127.0.0.1', '--port', port, '--data', folder],
    ...['--address-limits', 'off', '--log-level', 'warn', ...(redis ? ['--redis', redis.url] : [])],
  ];
  const isOurs = name === 'sqlite' || name === 'redis';
  const args = isOurs ? letreiro('0') : [path(`../peers/${name}-server.js`), folder];
  const started = await Promise.all(Array.from({ length: count }, () => launch(args, { pinned })));
  const [first] = started;
  return {
    url: first.url,
    urls: started.map(({ url }) => url),
    /** One of the probe's readings, summed over the servers. */
    async read(reading) {
      const sum = {};
      for (const { child } of started) {
        child.send(reading);
        const [figures] = await once(child, 'message');
        for (const [name, value] of Object.entries(figures)) sum[name] = (sum[name] ?? 0) + value;
      }
      return sum;
    },
    async killAndRestart() {
      first.child.kill('SIGKILL');
      await once(first.child, 'exit');
      Object.assign(first, await launch(letreiro(new URL(first.url).port), { pinned }));
    },
    async stop() {
      for (const { child } of started) {
        child.disconnect();
        await once(child, 'exit');
      }
      await redis?.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
