import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const OPTIONS = { moduleResolution: ts.ModuleResolutionKind.Bundler };

function resolve(name, file) {
  const { resolvedModule } = ts.resolveModuleName(name, file, OPTIONS, ts.sys);
  // The compiler does not know style sheets.
  return resolvedModule?.resolvedFileName ?? join(dirname(file), name);
}

/** A folder's source files, tests apart, and their imports of each other: lazy ones and types too. */
export function readImports(folder) {
  const inFolder = (file) => relative(folder, file).replaceAll(sep, '/');
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => join(folder, file));
  const imports = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => /^(\.|@letreiro\/)/.test(fileName))
      .map(({ fileName }) => ({ from: inFolder(file), to: inFolder(resolve(fileName, file)) }))
      .filter(({ to }) => !to.startsWith('../')),
  );
  return { files: files.map(inFolder), imports };
}
