import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src';

const CLI = fileURLToPath(new URL('../../../cli/src/main.ts', import.meta.url));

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
export async function spawnServer(flags = [], dataFolder = scratchFolder()) {
  let child;
  const server = {
    url: '',
    port: 0,
    dataFolder,
    /** Everything that it has written to standard error. */
    logs: '',
    async start() {
      const fixed = ['--host', '127.0.0.1', '--port', String(server.port), '--data', dataFolder];
      child = spawn(process.execPath, ['--import', 'tsx', CLI, 'serve', ...fixed, ...flags]);
      child.stderr.on('data', (text) => (server.logs += text));
      for await (const line of createInterface({ input: child.stdout })) {
        const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line) ?? [];
        if (url) return Object.assign(server, { url, port: Number(port) });
      }
      throw new Error(`The server did not start: ${server.logs}`);
    },
    async kill(signal = 'SIGKILL') {
      if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
      child.kill(signal);
      const [code] = await once(child, 'exit');
      return code;
    },
  };
  onTestFinished(async () => void (await server.kill()));
  return server.start();
}
