// npm run package [-- --node PATH] [--out FOLDER]: see docs/packaging.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt, ensureInstalled } from '../ensure.js';
import { ROOT } from '../run.js';
import { readNode, Refusal } from './node-binary.js';

const MOST_MB = 50;

/** npm runs a script at the root, wherever it was typed. */
const asTyped = (path) => resolve(process.env.INIT_CWD ?? '.', path);

async function makeZip() {
  const { values } = parseArgs({
    options: {
      node: { type: 'string', default: process.execPath },
      out: { type: 'string', default: join(ROOT, 'dist') },
    },
  });
  const node = readNode(asTyped(values.node));
  ensureInstalled();
  ensureBuilt();
  // Only now are its imports installed.
  const { zipApp } = await import('./zip.js');
  const zip = await zipApp(node);
  const megabytes = zip.length / 1e6;
  const size = `${megabytes.toFixed(1)} MB`;
  if (megabytes > MOST_MB) {
    throw new Refusal(
      `With Node ${node.version} the zip takes ${size}, and ${MOST_MB} is the limit.`,
    );
  }
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const file = join(
    asTyped(values.out),
    `Letreiro-${version}-${node.system}-${node.processor}.zip`,
  );
  mkdirSync(asTyped(values.out), { recursive: true });
  writeFileSync(file, zip);
  console.log(`${file} (${size}, Node ${node.version})`);
}

try {
  await makeZip();
} catch (error) {
  if (!(error instanceof Refusal) && !/^ERR_PARSE_ARGS/.test(error.code)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
