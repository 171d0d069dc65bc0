import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { howToGet, installMissing, locate, PROGRAMS } from './programs.js';
import { node, ROOT } from './run.js';

const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');
const RESULTS = join(ROOT, 'test-results/results.json');

function testFiles(args) {
  const list = [VITEST, 'list', '--filesOnly', ...args];
  const output = execFileSync(process.execPath, list, { cwd: ROOT, encoding: 'utf8' });
  return output.split(/\r?\n/).filter(Boolean);
}

/** Runs Vitest, and returns its status and what became of each test. */
function runTests(args) {
  rmSync(RESULTS, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${RESULTS}`];
  const status = node(VITEST, ['run', ...reporters, ...args]);
  if (!existsSync(RESULTS)) process.exit(status || 1);
  const { testResults } = JSON.parse(readFileSync(RESULTS, 'utf8'));
  return { status, tests: testResults.flatMap((file) => file.assertionResults) };
}

ensureInstalled();
ensureBuilt();
installMissing();

const missing = PROGRAMS.filter((program) => !locate(program));
const exclusions = missing.flatMap(({ tests }) => tests.map((files) => `--exclude=${files}`));
const chosen = process.argv.slice(2);
const { status, tests } = runTests([...chosen, ...exclusions]);

const ran = missing.length > 0 ? testFiles([...chosen, ...exclusions]) : [];
const skipped = [
  ...(missing.length > 0 ? testFiles(chosen).filter((file) => !ran.includes(file)) : []),
  ...tests.filter((test) => !/passed|failed/.test(test.status)).map((test) => test.fullName),
];
for (const program of missing) console.log(howToGet(program));
for (const name of skipped) console.log(`Skipped: ${name}`);

const skipFails = skipped.length > 0 && process.env.CI === 'true';
if (skipFails) console.log('With CI=true, a skip is a failure.');
const count = (outcome) => tests.filter((test) => test.status === outcome).length;
console.log(`${count('passed')} passed, ${count('failed')} failed, ${skipped.length} skipped`);
process.exitCode = status || Number(skipFails);
