import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import layouts from '../../layers.config.js';
import { ROOT } from '../run.js';
import { breaches } from './breaches.js';
import { readImports } from './imports.js';

const workspaces = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .filter((workspace) => existsSync(join(ROOT, workspace, 'src')));

for (const workspace of workspaces) {
  for (const breach of breaches(readImports(join(ROOT, workspace, 'src')), layouts[workspace])) {
    console.error(`${workspace}/src: ${breach}`);
    process.exitCode = 1;
  }
}
