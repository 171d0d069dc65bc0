// npm run bench:table -- [LARGE_FILE]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareLoading } from './loading';
import { compareLookUps } from './look-ups';
import { madeUpWords } from './made-up-words';

const largeFiles = process.argv.slice(2);
const missing = largeFiles.find((path) => !existsSync(path));
if (missing !== undefined) {
  console.error(`${missing} does not exist. docs/dictionary.md says how to make the large file.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}\n`);
console.log(`${compareLookUps()}\n`);

const folder = mkdtempSync(join(tmpdir(), 'letreiro-bench-'));
try {
  const million = join(folder, 'million.txt');
  writeFileSync(million, `${madeUpWords(1_000_000).join('\n')}\n`);
  console.log(await compareLoading([million, ...largeFiles]));
} finally {
  rmSync(folder, { recursive: true });
}
