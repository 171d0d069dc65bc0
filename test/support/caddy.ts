import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePorts, until } from '../../apps/server/test/support/redis';
import { scratchFolder } from '../../apps/server/test/support/server';
import { CADDY, pathOf } from '../../scripts/programs.js';

const SHIPPED = readFileSync(new URL('../../deploy/Caddyfile', import.meta.url), 'utf8');

/** Caddy on loopback with its own certificate authority, `ca`. Of its file, only the server's address is changed. */
export async function startCaddy(serverPort, port) {
  const folder = scratchFolder();
  const [httpPort] = await freePorts(1);
  const offline = `{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port ${httpPort}
    https_port ${port}
  }`;
  if (!SHIPPED.includes('server:3000')) throw new Error('deploy/Caddyfile names another server');
  const file = join(folder, 'Caddyfile');
  writeFileSync(file, `${offline}\n${SHIPPED.replace('server:3000', `127.0.0.1:${serverPort}`)}`);

  const env = { HOME: folder, XDG_DATA_HOME: folder, LETREIRO_DOMAIN: 'localhost' };
  const stdio = ['ignore', 'ignore', 'pipe'];
  const child = spawn(pathOf(CADDY), ['run', '--config', file], { env, stdio });
  let logs = '';
  child.stderr.on('data', (text) => (logs += text));
  onTestFinished(async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))));
  await until(async () => {
    if (child.exitCode !== null) throw new Error(`Caddy did not start: ${logs}`);
    return logs.includes('certificate obtained');
  }, 'Caddy');
  const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'), 'utf8');
  return { url: `https://localhost:${port}`, httpPort, ca };
}
