import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { node, npm, ROOT } from './run.js';

ensureInstalled();
ensureBuilt();
// The peers are outside the workspaces, so that only those who run the benchmark install them.
if (!existsSync(join(ROOT, 'bench/peers/node_modules'))) {
  npm('ci', '--ignore-scripts', '--no-audit', '--prefix', 'bench/peers');
}
process.exit(node('--import=tsx', ['bench/server/main.ts', ...process.argv.slice(2)]));
