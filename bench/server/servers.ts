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

/** Starts a server in a process of its own, on loopback. Letreiro is its built `serve` command. */
export async function startServer(name, { pinned = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'letreiro-bench-'));
  const redis = name === 'redis' ? await startRedis() : null;
  const letreiro = (port) => [
    ...[LETREIRO, 'serve', '--host', '127.0.0.1', '--port', port, '--data', folder],
    ...['--address-limits', 'off', '--log-level', 'warn', ...(redis ? ['--redis', redis.url] : [])],
  ];
  const isOurs = name === 'sqlite' || name === 'redis';
  const first = await launch(isOurs ? letreiro('0') : [path(`../peers/${name}-server.js`)], {
    pinned,
  });
  let { child } = first;
  return {
    url: first.url,
    /** One of the probe's readings. */
    async read(reading) {
      child.send(reading);
      return (await once(child, 'message'))[0];
    },
    async killAndRestart() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      ({ child } = await launch(letreiro(new URL(first.url).port), { pinned }));
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
      await redis?.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
