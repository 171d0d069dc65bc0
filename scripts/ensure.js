import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, turbo } from './run.js';

const STAMP = join(ROOT, 'apps/cli/dist/.built-from');
const NOT_SOURCE = /^(\..*|node_modules|dist|out|types|test|next-env\.d\.ts|.*\.test\.ts)$/;

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '{}');
const packagesIn = (lockfile) => JSON.parse(read(join(ROOT, lockfile))).packages ?? {};

/** Installs the dependencies, unless they are there as the lockfile has them. */
export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isMissing = ([path, { version, optional }]) =>
    path !== '' && !optional && installed[path]?.version !== version;
  if (!Object.entries(packagesIn('package-lock.json')).some(isMissing)) return;
  // A global install from git runs this script with settings that must not pass to this install.
  const here = ['--global=false', '--install-links=false', '--dry-run=false', `--prefix=${ROOT}`];
  npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', ...here);
}

function describe(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}`;
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.map((name) => describe(join(path, name))).join('\n');
}

/** Builds, unless no source has changed. This check is much quicker than starting Turbo. */
export function ensureBuilt() {
  const inputs = ['apps', 'packages', 'package-lock.json', 'tsconfig.base.json'];
  const sources = hash('sha256', inputs.map((path) => describe(join(ROOT, path))).join('\n'));
  if (read(STAMP) === sources) return;
  turbo('run', 'build', '--output-logs=errors-only');
  writeFileSync(STAMP, sources);
}
