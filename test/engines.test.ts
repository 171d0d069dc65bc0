import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const admits = (version) => satisfies(version, engines.node);

test('`engines` admits no Node that lacks something which the server calls', () => {
  const lacking = {
    'URL.parse': ['20.17.0', '21.7.3', '22.0.0'],
    'zlib.crc32': ['22.1.0'],
    'process.getBuiltinModule': ['22.2.0'],
    'require of an ES module': ['20.18.3', '22.11.0'],
  };
  expect(Object.values(lacking).flat().filter(admits)).toEqual([]);
  expect([process.versions.node, '20.19.0', '22.12.0', '24.0.0'].every(admits)).toBe(true);
});
