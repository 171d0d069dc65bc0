import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isRudeName, StartError, startServer, type RunningServer } from '@letreiro/server';
import { Failure } from '../failure';
import type { ServeFlags } from './flags';
import { terminalLog } from './terminal-log';

/** Beside the bundle or, when run from source, where Next exports it. */
const WEB_FOLDER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../../web/out' : '../web', import.meta.url),
);

async function start({ data, open, logLevel, ...options }: ServeFlags): Promise<RunningServer> {
  const webFolder = existsSync(WEB_FOLDER) ? WEB_FOLDER : undefined;
  const { isTTY } = process.stderr;
  try {
    return await startServer({
      ...options,
      dataFolder: data,
      webFolder,
      addressLimits: options.addressLimits === 'on',
      logLevel: logLevel ?? (isTTY ? 'warn' : 'info'),
      logOutput: isTTY ? terminalLog(process.stderr) : undefined,
    });
  } catch (error) {
    throw error instanceof StartError ? new Failure(error.message) : error;
  }
}

/** Runs the server until it is told to stop. */
export async function serve(flags: ServeFlags): Promise<void> {
  const server = await start(flags);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void server.close().then(() => process.exit()));
  }
  console.log(`Letreiro is running. Ctrl+C stops it.\n  On this computer: ${server.url}`);
  for (const url of server.lanUrls) console.log(`  On this network:  ${url}`);
  if (server.metricsUrl) console.log(`  Metrics:          ${server.metricsUrl}`);
  // Its patterns are compiled on first use, which the first player should not have to wait for.
  setImmediate(isRudeName, 'Ana Luísa');

  if (flags.open === 'auto' && process.stdout.isTTY) {
    const { default: open } = await import('open');
    // With no browser to open, the address above is all that is needed.
    await open(server.url).catch(() => undefined);
  }
}
