import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = '1';
process.env.TURBO_TELEMETRY_DISABLED = '1';

/** Runs a script with this Node and no shell, so that it works on any system. Returns its status. */
export const node = (script, args) =>
  spawnSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: 'inherit' }).status ?? 1;

function orExit(status) {
  if (status !== 0) process.exit(status);
}

/** Runs the npm that started this script. */
export function npm(...args) {
  if (!process.env.npm_execpath) throw new Error('Run this through npm, as in "npm start".');
  orExit(node(process.env.npm_execpath, args));
}

export const turbo = (...args) => orExit(node(join(ROOT, 'node_modules/turbo/bin/turbo'), args));
