import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { ROOT } from '../run.js';
import { guides } from './guides.js';
import { packageLicences } from './licences.js';

const SYSTEMS = {
  windows: { node: 'node.exe', launcher: 'Letreiro.cmd', source: 'windows.cmd', newline: '\r\n' },
  macos: { node: 'node', launcher: 'Letreiro.command', source: 'macos.sh', newline: '\n' },
  linux: { node: 'node', launcher: 'Letreiro.sh', source: 'linux.sh', newline: '\n' },
};

/** It starts its threads from files of its own, so it cannot be bundled. */
const PISCINA = 'node_modules/piscina';

/** With these the zip for Linux would pass 50 MB. The server compresses what lacks them as it sends it. */
const PRECOMPRESSED = /\.(br|gz)$/;

const read = (...path) => readFileSync(join(ROOT, ...path));

/** Every file under a folder of the checkout, by its name under `to`. */
function copied(from, to) {
  const files = readdirSync(join(ROOT, from), { recursive: true })
    .filter((name) => statSync(join(ROOT, from, name)).isFile() && !PRECOMPRESSED.test(name))
    .map((name) => [`${to}/${name.replaceAll(sep, '/')}`, read(from, name)]);
  return Object.fromEntries(files);
}

/** The server with its dependencies inside: thousands of small files would crawl on a USB stick. */
async function bundleServer() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: 'apps/cli/src/launcher/main.ts',
      worker: 'apps/server/src/worker.ts',
      'wal-worker': 'apps/server/src/store/sqlite/wal-worker.ts',
    },
    outdir: 'lib',
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node22',
    // The app never shares its rooms with another server, so it never loads the last two.
    external: ['piscina', 'redis', 'prom-client'],
    // CommonJS packages require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
    },
  });
  const files = outputFiles.map(({ path, contents }) => [`app/lib/${basename(path)}`, contents]);
  return { files: Object.fromEntries(files), sources: Object.keys(metafile.inputs) };
}

/**
 * The app around a Node, from a checkout that is built. The zip has no top folder: Windows would put
 * that inside another named after the zip, and each version would have its own data folder beside it.
 */
export async function zipApp(node) {
  const system = SYSTEMS[node.system];
  const server = await bundleServer();
  const launcher = String(read('scripts/package/launchers', system.source));
  const programs = {
    [system.launcher]: launcher.replaceAll('\n', system.newline),
    [`app/${system.node}`]: node.bytes,
  };
  const files = {
    ...guides(),
    ...server.files,
    ...copied('apps/cli/dist/web', 'app/web'),
    ...copied('apps/cli/dist/lists', 'app/lists'),
    ...copied('apps/cli/dist/packs', 'app/packs'),
    ...copied(`${PISCINA}/dist`, `app/${PISCINA}/dist`),
    [`app/${PISCINA}/package.json`]: read(PISCINA, 'package.json'),
    'app/package.json': '{ "type": "module" }\n',
    'app/licences/Letreiro.txt': read('LICENSE'),
    'app/licences/Node.txt': node.licence,
    'app/licences/packages.txt': packageLicences([...server.sources, PISCINA]),
  };
  const withMode = (contents, mode) =>
    Object.entries(contents).map(([name, content]) => [
      name,
      // System 3 is Unix, whose file mode is the upper half of the attributes.
      [Buffer.from(content), { os: 3, attrs: mode << 16 }],
    ]);
  return zipSync(
    Object.fromEntries([...withMode(programs, 0o100755), ...withMode(files, 0o100644)]),
  );
}
