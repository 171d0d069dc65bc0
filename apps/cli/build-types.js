// Writes one self-contained declaration file for each public entry point.
import { mkdirSync, writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

const NAMES = ['client', 'dictionary'];

const entries = NAMES.map((name) => ({
  filePath: `../../packages/${name}/src/index.ts`,
  output: { noBanner: true, exportReferencedTypes: false },
}));
const bundles = generateDtsBundle(entries, { preferredConfigPath: 'tsconfig.types.json' });

mkdirSync('types', { recursive: true });
NAMES.forEach((name, index) => writeFileSync(`types/${name}.d.ts`, bundles[index]));
