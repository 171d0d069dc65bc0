import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../apps/server/test/support/server';
import { readNode } from '../scripts/package/node-binary.js';

const MAIN = fileURLToPath(new URL('../scripts/package/main.js', import.meta.url));
const LINUX = '7f454c46'.padEnd(36, '0') + '3e00';
const MAC = 'cffaedfe0c000001';

/** A file with a program's header and some of the strings that Node has. */
function fakeNode(header, strings, licence = 'Node.js is licensed for use as follows') {
  const folder = scratchFolder();
  const parts = [Buffer.from(header, 'hex'), Buffer.from(`\0${strings.join('\0')}\0`)];
  writeFileSync(join(folder, 'node'), Buffer.concat(parts));
  writeFileSync(join(folder, 'LICENSE'), licence);
  return join(folder, 'node');
}
const GOOD = ['node.js/v22.13.0', 'DatabaseSync'];

test.each([
  [LINUX, { system: 'linux', processor: 'x64' }],
  [MAC, { system: 'macos', processor: 'arm64' }],
])("a Node's header says what the zip is for", (header, target) => {
  expect(readNode(fakeNode(header, GOOD))).toMatchObject({ ...target, version: '22.13.0' });
});

test.each([
  ['20.20.2, which has no node:sqlite', LINUX, ['node.js/v20.20.2']],
  ['22.12.0, which has no node:sqlite', LINUX, ['node.js/v22.12.0', 'DatabaseSync']],
  ['24.0.0, which has no node:sqlite', LINUX, ['node.js/v24.0.0']],
  ['needs libnode.so.127', LINUX, ['libnode.so.127']],
  ['needs libuv.1.dylib', MAC, ['/opt/homebrew/opt/libuv/lib/libuv.1.dylib', ...GOOD]],
  ['is not Node', LINUX, []],
  ['is not a program', '504b0304', GOOD],
])('packaging refuses with "%s"', (why, header, strings) => {
  expect(() => readNode(fakeNode(header, strings))).toThrow(why);
});

test("another program's licence is not taken for Node's", () => {
  expect(() => readNode(fakeNode(LINUX, GOOD, 'MIT License'))).toThrow('has no LICENSE');
});

test('a refusal is one line, and leaves no zip', () => {
  const out = scratchFolder();
  const args = [MAIN, '--node', fakeNode(LINUX, ['node.js/v20.20.2']), '--out', out];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, readdirSync(out)]).toEqual([1, []]);
  expect(stderr).toMatch(/^.* has no node:sqlite\. Unpack Node 22 or later .*\n$/);
});
