import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { NODE_22, pathOf } from '../../../scripts/programs.js';
import { scratchFolder } from './support/server';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs a Node on which libsql cannot be loaded, as on a clean Windows. */
function withoutLibsql(node, args) {
  const block = join(scratchFolder(), 'block.cjs');
  writeFileSync(
    block,
    `const { dlopen } = process;
    process.dlopen = (...args) => {
      if (/libsql/.test(args[1])) throw new Error('The specified module could not be found.');
      return dlopen(...args);
    };`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(block)}` };
  return promisify(execFile)(node, args, { cwd: ROOT, env }).catch((error) => error);
}

test("the store's suites pass on Node's own SQLite", { timeout: 240_000 }, async () => {
  const suites = ['log-contract', 'formats', 'sqlite', 'sqlite-upkeep'].map(
    (name) => `server/test/${name}.test.ts`,
  );
  // The packaged app's test kills a server on this driver, in a fraction of the time.
  const quick = '--testNamePattern=^(?!200 players)';
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--no-color', quick, ...suites];
  const { stdout, stderr } = await withoutLibsql(pathOf(NODE_22), vitest);
  expect(stdout, stderr).toMatch(/Test Files +4 passed \(4\)/);
  expect(stderr).not.toContain('ExperimentalWarning');
});

test('with neither driver, the server says what to do in one line', async () => {
  const node = ['--no-experimental-sqlite', '--import', 'tsx', 'apps/cli/src/main.ts'];
  const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  const { code, stderr } = await withoutLibsql(pathOf(NODE_22), [...node, ...serve]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/^error: Node \S+ has no SQLite.* Use Node 22\.13 or later\.\n$/);
});
