import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, turbo } from './run.js';
import { requireVisualCpp } from './visual-cpp.js';

const STAMP = join(ROOT, 'apps/cli/dist/.built-from');
const INPUTS = ['apps', 'packages', 'package.json', 'package-lock.json', 'tsconfig.base.json'];
const NOT_SOURCE = [
  /\/(\.[^/]*|node_modules|next-env\.d\.ts)$/,
  /^\w+\/[^/]+\/(dist|out|types|test)$/,
  /\.test\.ts$/,
];

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '{}');
const packagesIn = (lockfile) => JSON.parse(read(join(ROOT, lockfile))).packages ?? {};

/** Installs the dependencies, unless they are there as the lockfile has them. */
export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isMissing = ([path, { version, optional }]) =>
    path !== '' && !optional && installed[path]?.version !== version;
  if (!Object.entries(packagesIn('package-lock.json')).some(isMissing)) return;
  requireVisualCpp();
  console.log('Installing the dependencies. This needs the internet; later starts skip it.');
  // A global install from git runs this script with settings that must not pass to this install.
  const here = ['--global=false', '--install-links=false', '--dry-run=false', `--prefix=${ROOT}`];
  npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', ...here);
}

/** The name, size and time of every source file at a path. */
function describe(path) {
  if (NOT_SOURCE.some((pattern) => pattern.test(path))) return [];
  const stats = statSync(join(ROOT, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(join(ROOT, path)).flatMap((name) => describe(`${path}/${name}`));
}

/** Builds, unless no source has changed. This check is much quicker than starting Turbo. */
export function ensureBuilt() {
  const sources = hash('sha256', INPUTS.flatMap(describe).join('\n'));
  if (read(STAMP) === sources) return;
  requireVisualCpp();
  console.log(
    existsSync(STAMP)
      ? 'The sources have changed. Building again…'
      : 'Building Letreiro. This takes a minute or two; later starts skip it.',
  );
  // Turbo restores a cached build over what is there, which would leave old files behind.
  for (const output of ['apps/cli/dist', 'apps/web/out']) {
    rmSync(join(ROOT, output), { recursive: true, force: true });
  }
  turbo('run', 'build', '--output-logs=errors-only');
  writeFileSync(STAMP, sources);
}
