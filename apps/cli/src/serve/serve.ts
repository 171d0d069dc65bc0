import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { StartError, startServer, type RunningServer } from '@letreiro/server';
import { Failure } from '../failure';
import type { ServeFlags } from './command';

/** Beside the bundle or, when run from source, where Next exports it. */
const WEB_FOLDER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../../web/out' : '../web', import.meta.url),
);

async function start({ data, open, ...options }: ServeFlags): Promise<RunningServer> {
  const webFolder = existsSync(WEB_FOLDER) ? WEB_FOLDER : undefined;
  try {
    return await startServer({ ...options, dataFolder: data, webFolder });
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

  if (flags.open === 'auto' && process.stdout.isTTY) {
    const { default: open } = await import('open');
    // With no browser to open, the address above is all that is needed.
    await open(server.url).catch(() => undefined);
  }
}
