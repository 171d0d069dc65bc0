import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src';
import { serverProcess } from './server-process';

/** An empty folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'letreiro-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, on loopback, whose clock the test can move forward. */
export async function startTestServer(options = {}) {
  let skipped = 0;
  const now = () => Date.now() + skipped;
  const settings = {
    host: '127.0.0.1',
    logLevel: 'silent',
    dataFolder: scratchFolder(),
    now,
    ...options,
  };
  let running = await startServer({ port: 0, ...settings });
  const { port, url } = running;
  const server = {
    url,
    port,
    now,
    dataFolder: settings.dataFolder,
    /** Rooms notice within a second, or at their next command. */
    skip: (ms) => void (skipped += ms),
    async stop() {
      await running?.close();
      running = null;
    },
    async restart() {
      await server.stop();
      running = await startServer({ ...settings, port });
    },
  };
  onTestFinished(server.stop);
  return server;
}

/** `letreiro serve` as a real process on loopback, which the test can kill and start again. */
export async function spawnServer(flags = [], dataFolder = scratchFolder(), wrapper = []) {
  const server = Object.assign(serverProcess(['--data', dataFolder, ...flags], wrapper), {
    dataFolder,
  });
  onTestFinished(async () => void (await server.kill()));
  return server.start();
}
