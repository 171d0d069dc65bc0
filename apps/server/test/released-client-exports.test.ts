import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import released from './fixtures/released-client/exports.json';

const ROOT = join(import.meta.dirname, '../../..');

/** Asks the compiler, since a type leaves no trace at run time. */
function exportedNames(file) {
  const program = ts.createProgram([file], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

test.each(Object.keys(released))('%s exports every name that was released', async (entry) => {
  const { values, types } = released[entry];
  const file = join(ROOT, entry);
  const module = await import(file);
  expect(values.filter((name) => typeof module[name] !== 'function')).toEqual([]);
  expect(exportedNames(file)).toEqual(expect.arrayContaining(types));
});

test.each(Object.keys(released))(
  '%s exports no value that the manual leaves out',
  async (entry) => {
    const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
    const manual = pages.map((name) => readFileSync(join(ROOT, 'docs', name), 'utf8')).join('\n');
    const words = new Set(manual.split(/\W+/));
    const names = Object.keys(await import(join(ROOT, entry)));
    expect(names.filter((name) => !words.has(name))).toEqual([]);
  },
);
