import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import released from './fixtures/released-client/exports.json';

/** Asks the compiler, since a type leaves no trace at run time. */
function exportedNames(file) {
  const program = ts.createProgram([file], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

test.each(Object.keys(released))('%s exports every name that was released', async (entry) => {
  const { values, types } = released[entry];
  const file = join(import.meta.dirname, '../../..', entry);
  const module = await import(file);
  expect(values.filter((name) => typeof module[name] !== 'function')).toEqual([]);
  expect(exportedNames(file)).toEqual(expect.arrayContaining(types));
});
