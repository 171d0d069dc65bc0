// Builds dist/, which is all that the published package holds: the bundle, lists, packs and pages.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'esbuild';

const require = createRequire(import.meta.url);

await rm('dist', { recursive: true, force: true });

// Every chunk lands in lib/, where the code expects its workers beside it and the data one level up.
await build({
  entryPoints: {
    letreiro: 'src/main.ts',
    client: '../../packages/client/src/public.ts',
    dictionary: '../../packages/dictionary/src/index.ts',
    worker: '../server/src/worker.ts',
    'wal-worker': '../server/src/store/sqlite/wal-worker.ts',
  },
  outdir: 'dist/lib',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(require('../../package.json').dependencies),
});

await cp('../../packages/dictionary/lists', 'dist/lists', { recursive: true });
await cp('../server/src/words/packs', 'dist/packs', {
  recursive: true,
  filter: (path) => !path.endsWith('.ts'),
});
await cp('../web/out', 'dist/web', { recursive: true });
await cp(require.resolve('@fontsource-variable/archivo/LICENSE'), 'dist/web/FONT-LICENSE.txt');

async function precompress(file) {
  const bytes = await readFile(file);
  const quality = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, quality));
}

const files = await readdir('dist/web', { recursive: true });
const compressible = files.filter((file) => /\.(js|css|svg)$/.test(file));
await Promise.all(compressible.map((file) => precompress(`dist/web/${file}`)));
