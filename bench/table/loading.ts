import { execFileSync } from 'node:child_process';
import { createReadStream, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Load } from './load-once';
import { LOADERS } from './loaders';
import { markdownTable, ratio, spread } from '../figures';

const REPEATS = 5;
const LOAD_ONCE = fileURLToPath(new URL('load-once.ts', import.meta.url));

function loadOnce(loader: string, path: string): Load {
  const args = ['--import', 'tsx', LOAD_ONCE, loader, path];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Load;
}

/**
 * Also puts the file in the system's cache, for every loader alike. It streams because a child
 * process inherits its parent's peak memory.
 */
async function describeFile(path: string): Promise<string> {
  const chunks: AsyncIterable<Buffer> = createReadStream(path);
  let lines = 0;
  for await (const chunk of chunks) {
    for (let at = chunk.indexOf(0x0a); at >= 0; at = chunk.indexOf(0x0a, at + 1)) lines++;
  }
  return `${lines.toLocaleString('en')} lines, ${(statSync(path).size / 1e6).toFixed(0)} MB`;
}

async function rowsFor(path: string): Promise<string[][]> {
  const file = await describeFile(path);
  const runs = Object.keys(LOADERS).map((name) => ({ name, loads: new Array<Load>() }));
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { name, loads } of runs) loads.push(loadOnce(name, path));
  }
  const tableMs = runs[0]?.loads.map((load) => load.ms) ?? [];
  return runs.map(({ name, loads }) => {
    const ms = loads.map((load) => load.ms);
    const cpuMs = loads.map((load) => load.cpuMs);
    const megabytes = loads.map((load) => load.peakBytes / 1e6);
    const words = loads[0]?.words.toLocaleString('en') ?? '';
    return [
      file,
      name,
      words,
      spread(ms, 0),
      ratio(ms, tableMs),
      spread(cpuMs, 0),
      spread(megabytes, 0),
    ];
  });
}

export async function compareLoading(paths: string[]): Promise<string> {
  const rows: string[][] = [];
  for (const path of paths) rows.push(...(await rowsFor(path)));
  const header = ['File', 'Loader', 'Words', 'ms', 'Time ÷ table', 'CPU ms', 'Peak MB added'];
  return [
    `Loading the five-letter words: median (range) of ${REPEATS} interleaved runs, each in a new process.`,
    markdownTable(header, rows),
  ].join('\n\n');
}
