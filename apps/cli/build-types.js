// Writes one self-contained declaration file for each public entry point.
import { mkdirSync, writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

const SOURCES = {
  client: '../../packages/client/src/public.ts',
  dictionary: '../../packages/dictionary/src/index.ts',
};

const entries = Object.values(SOURCES).map((filePath) => ({
  filePath,
  output: { noBanner: true, exportReferencedTypes: false },
}));
const bundles = generateDtsBundle(entries, { preferredConfigPath: 'tsconfig.types.json' });

mkdirSync('types', { recursive: true });
Object.keys(SOURCES).forEach((name, index) => writeFileSync(`types/${name}.d.ts`, bundles[index]));
