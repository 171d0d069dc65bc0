import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { serveCommand } from '../../cli/src/serve/command';
import { terminalLog } from '../../cli/src/serve/terminal-log';
import { createLogger } from '../src/platform/logger';
import { scratchFolder, spawnServer, startTestServer } from './support/server';
import { call, tally, times } from './support/wire';

const CLI = fileURLToPath(new URL('../../cli/src/main.ts', import.meta.url));

/** Runs a `letreiro serve` that is expected to fail, and gives the one line that it prints. */
async function failure(flags, variables = {}) {
  const env = {
    ...process.env,
    LETREIRO_HOST: '127.0.0.1',
    LETREIRO_PORT: '0',
    LETREIRO_DATA: scratchFolder(),
    ...variables,
  };
  const args = ['--import', 'tsx', CLI, 'serve', ...flags.map(String)];
  const { code, stdout, stderr } = await new Promise((resolve) =>
    execFile(process.execPath, args, { env, timeout: 50_000 }, (error, stdout, stderr) =>
      resolve({ code: error?.code, stdout, stderr }),
    ),
  );
  expect(code).toBeGreaterThan(0);
  expect(stdout).toBe('');
  expect(stderr).toMatch(/^error: .*\n$/);
  return stderr;
}

test('every flag has its variable, and both are in the manual', () => {
  const manual = readFileSync(new URL('../../../docs/command-line.md', import.meta.url), 'utf8');
  for (const { long, envVar } of serveCommand.options) {
    expect(envVar).toBe(`LETREIRO${long.slice(1).toUpperCase().replaceAll('-', '_')}`);
    expect(manual).toMatch(new RegExp(`\`${long} .*\`${envVar}\``));
  }
});

test('a busy port gives one line that names its flag', async () => {
  const { port } = await startTestServer();
  expect(await failure(['--port', port])).toMatch(`Port ${port} is in use`);
  expect(await failure([], { LETREIRO_METRICS_PORT: String(port) })).toMatch('--metrics-port');
});

test('PORT and REDIS_URL count when our own variables are empty', async () => {
  expect(await failure([], { LETREIRO_PORT: '', PORT: 'none' })).toMatch('whole number');
  expect(await failure([], { LETREIRO_REDIS: '', REDIS_URL: 'none' })).toMatch('--redis');
});

test('a folder that cannot be written gives one line', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(await failure(['--data', join(file, 'rooms')])).toMatch('--data');
});

test('a bad value gives one line, from a flag or a variable', async () => {
  expect(await failure(['--trust-proxy', 'true'])).toMatch('whole number');
  expect(await failure([], { LETREIRO_ADDRESS_LIMITS: 'no' })).toMatch('on, off');
});

test('variables set the server up, an empty one is unset, and logs are JSON lines', async ({
  onTestFinished,
}) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('LETREIRO_PUBLIC_URL', 'https://letreiro.example');
  vi.stubEnv('LETREIRO_LOG_LEVEL', 'debug');
  vi.stubEnv('LETREIRO_METRICS_PORT', '');
  const server = await spawnServer();
  expect((await call(server, 'GET /api/v1/server')).origins).toEqual(['https://letreiro.example']);
  await expect.poll(() => server.logs).toMatch(/"Request"}\n$/);
  expect(
    server.logs
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { level: 'info', msg: 'Listening' },
    { level: 'debug', route: '/server', status: 200 },
  ]);
});

test('--address-limits off lifts limits that are on by default', async () => {
  // Refused for its settings, but only after its list of 500 has been counted as 51 rooms.
  const body = { kind: 'daily', words: Array(500).fill({ word: 'corda' }) };
  const crowd = async (flags) => {
    const server = await spawnServer(flags);
    const replies = await times(200, () => call(server, 'POST /api/v1/rooms', { body }));
    return tally(replies)['rate-limited'];
  };
  expect(await crowd([])).toBe(4);
  expect(await crowd(['--address-limits', 'off'])).toBeUndefined();
});

test('in a terminal, a log line is a sentence', () => {
  const lines = [];
  const logger = createLogger('warn', terminalLog({ write: (line) => lines.push(line) }));
  logger.info('Listening');
  logger.error({ err: Object.assign(new Error(), { code: 'SQLITE_FULL' }) }, 'It failed');
  expect(lines).toEqual([expect.stringMatching(/^[\d:]{8} error: It failed error=SQLITE_FULL\n$/)]);
});
