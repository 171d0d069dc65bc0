import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePorts, until } from '../../apps/server/test/support/redis';
import { scratchFolder } from '../../apps/server/test/support/server';
import { NGINX, pathOf } from '../../scripts/programs.js';

const SHIPPED = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');
const BUFFERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** nginx on loopback before two ports, with only the addresses and folders of its file changed. */
export async function startNginx([first, second]) {
  const folder = scratchFolder();
  // Started by root, its workers run as another user.
  chmodSync(folder, 0o755);
  const [port] = await freePorts(1);
  const changes = [
    ['server-1:3000', `127.0.0.1:${first}`],
    ['server-2:3000', `127.0.0.1:${second}`],
    ['listen 8080', `listen 127.0.0.1:${port}`],
    ['http {', `http { ${BUFFERS.map((name) => `${name}_temp_path ${name};`).join(' ')}`],
  ];
  const file = join(folder, 'nginx.conf');
  const change = (text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`deploy/nginx.conf no longer has "${from}"`);
    return text.replace(from, to);
  };
  writeFileSync(file, changes.reduce(change, SHIPPED));

  const flags = ['-p', folder, '-c', file, '-g', 'daemon off; pid nginx.pid;'];
  const child = spawn(pathOf(NGINX), flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  let logs = '';
  child.stderr.on('data', (text) => (logs += text));
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));

  const url = `http://127.0.0.1:${port}`;
  await until(() => {
    if (child.exitCode !== null) throw new Error(`nginx did not start: ${logs}`);
    return fetch(`${url}/healthz`).catch(() => false);
  }, 'nginx');
  return { url, port };
}
