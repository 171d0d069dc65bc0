import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ACTIONLINT, pathOf } from '../scripts/programs.js';

test('the release workflow passes actionlint', () => {
  const workflow = fileURLToPath(new URL('../.github/workflows/release.yml', import.meta.url));
  const { stdout, status } = spawnSync(pathOf(ACTIONLINT), [workflow], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
