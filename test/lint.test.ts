import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';
import layouts from '../layers.config.js';
import { breaches } from '../scripts/layers/breaches.js';
import { readImports } from '../scripts/layers/imports.js';

function check(files, workspace) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'letreiro-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return breaches(readImports(folder), layouts[workspace]);
}

test('a layer imports those below it, and none above', () => {
  const down = { 'ui/a.ts': '', 'game/b.ts': "import '../ui/a';" };
  expect(check(down, 'apps/web')).toEqual([]);
  const up = { 'store/a.ts': "import '../rooms/b'; import '../c';", 'rooms/b.ts': '', 'c.ts': '' };
  expect(check(up, 'apps/server')).toEqual([
    'A layer imports a higher one: store/a.ts imports rooms/b.ts',
    'A layer imports a higher one: store/a.ts imports c.ts',
  ]);
});

test('a screen imports no other, not even lazily or for its styles', () => {
  const files = {
    'screens/home/a.tsx': "import './parts/c'; import '../solo/b.css'; import('../solo/b');",
    'screens/home/parts/c.tsx': '',
    'screens/solo/b.tsx': '',
  };
  expect(check(files, 'apps/web')).toEqual([
    'These folders stand apart: screens/home/a.tsx imports screens/solo/b.css',
    'These folders stand apart: screens/home/a.tsx imports screens/solo/b.tsx',
  ]);
});

test('every folder of an app is in a layer', () => {
  expect(check({ 'utils/a.ts': '' }, 'apps/web')).toEqual([
    'In no layer of layers.config.js: utils/',
  ]);
});

test('files form no cycle, even of types', () => {
  const files = { 'a.ts': "import type { B } from './b';", 'b.ts': "export * from './a';" };
  expect(check(files)).toEqual(['A cycle: a.ts imports b.ts; b.ts imports a.ts']);
});

test('folders form no cycle, even where their files form none', () => {
  const files = {
    'x/a/deep/one.ts': "import '../../b';",
    'x/a/two.ts': '',
    'x/b/index.ts': '',
    'x/b/three.ts': "import '../a/two';",
  };
  expect(check(files)).toEqual([expect.stringMatching(/^A cycle: .*x\/b\/three\.ts imports/)]);
});

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });
async function comparesKind(code, filePath = 'apps/web/src/game/a.ts') {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-syntax');
}

test.each([
  "kind === 'classroom'",
  "'solo' !== view?.room.settings.kind",
  "switch (settings.kind) { case 'daily': }",
  "['daily', 'challenge'].includes(room.kind)",
])('only the table of kinds may say %s', async (code) => {
  expect(await comparesKind(code)).toBe(true);
  expect(await comparesKind(code, 'packages/core/src/kinds/a.ts')).toBe(false);
});

test('a kind may choose from a table, and other things have kinds too', async () => {
  expect(await comparesKind("SCREENS[kind]; change.kind === 'player'")).toBe(false);
});
