import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../run.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'));

/** Where Node would find a package from a folder. */
function resolveFrom(folder, name) {
  const found = join(folder, 'node_modules', name);
  return existsSync(join(ROOT, found)) || folder === '.'
    ? found
    : resolveFrom(dirname(folder), name);
}

/** All that a workspace depends on. The pages' build does not say which parts it kept. */
function dependenciesOf(folder, found = new Set()) {
  for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
    const dependency = resolveFrom(folder, name);
    if (!found.has(dependency)) dependenciesOf(dependency, found.add(dependency));
  }
  return found;
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => read(folder, entry.name).trim());
  const source = `https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license ?? 'see below'})\n${source}`, ...texts].join('\n\n');
}

/** The licences of the packages that these bundled files came from, and of the pages' packages. */
export function packageLicences(bundledFiles) {
  const bundled = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const folders = [...bundled, ...dependenciesOf('apps/web')];
  const notices = folders.filter((folder) => !folder.includes('@letreiro')).map(noticeOf);
  return [...new Set(notices)].sort().join(`\n\n${'='.repeat(80)}\n\n`);
}
