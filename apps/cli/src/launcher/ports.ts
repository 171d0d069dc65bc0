import { once } from 'node:events';
import { createServer } from 'node:net';
import { codeOf } from '@letreiro/server';

/**
 * Windows and macOS let a server listen everywhere while another program has the port on loopback,
 * and the browser would then show that program.
 */
const HOSTS = ['0.0.0.0', '127.0.0.1', '::1'];
const TRIES = 10;

async function isTakenOn(host: string, port: number): Promise<boolean> {
  const trial = createServer((socket) => socket.destroy());
  try {
    await once(trial.listen(port, host), 'listening');
    await once(trial.close(), 'close');
    return false;
  } catch (error) {
    // Windows reserves ranges of ports. Any other error is a system with no IPv6.
    return /^(EADDRINUSE|EACCES)$/.test(String(codeOf(error)));
  }
}

async function isFree(port: number): Promise<boolean> {
  for (const host of HOSTS) if (await isTakenOn(host, port)) return false;
  return true;
}

/** The last port used, where phones left open look for their room; else one near `usual`; else 0, for any. */
export async function choosePort(usual: number, last = usual): Promise<number> {
  const near = Array.from({ length: TRIES }, (_, step) => usual + step);
  for (const port of new Set([last, ...near])) if (await isFree(port)) return port;
  return 0;
}
