import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { locate, PROGRAMS, tryToInstall } from './programs.js';
import { node, ROOT } from './run.js';

const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');
const RESULTS = join(ROOT, 'test-results/results.json');

function testFiles(args) {
  const list = [VITEST, 'list', '--filesOnly', ...args];
  return execFileSync(process.execPath, list, { cwd: ROOT, encoding: 'utf8' }).split('\n');
}

ensureInstalled();
ensureBuilt();
tryToInstall(PROGRAMS.filter((program) => !process.env[program.setting] && !locate(program)));
const missing = PROGRAMS.filter((program) => !locate(program));
for (const program of PROGRAMS) process.env[program.setting] = locate(program) ?? '';

const chosen = process.argv.slice(2);
const runnable = [...chosen, ...missing.flatMap(({ tests }) => tests.map((t) => `--exclude=${t}`))];
rmSync(RESULTS, { force: true });
const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${RESULTS}`];
const status = node(VITEST, ['run', ...reporters, ...runnable]);
if (!existsSync(RESULTS)) process.exit(status || 1);

const ran = missing.length > 0 ? testFiles(runnable) : [];
const skippedFiles = missing.length > 0 ? testFiles(chosen).filter((f) => !ran.includes(f)) : [];
for (const { name, debian, from, setting } of missing) {
  console.log(`${name} was not found. Get it with "apt install ${debian}" or from ${from},`);
  console.log(`  then put it on PATH or set ${setting} to its path.`);
}
for (const file of skippedFiles) console.log(`Skipped: ${file}`);

const results = JSON.parse(readFileSync(RESULTS, 'utf8'));
const skipped = skippedFiles.length + results.numPendingTests + results.numTodoTests;
const skipFails = skipped > 0 && process.env.CI === 'true';
if (skipFails) console.log('With CI=true, a skip is a failure.');
console.log(
  `${results.numPassedTests} passed, ${results.numFailedTests} failed, ${skipped} skipped`,
);
process.exit(status || Number(skipFails));
