// One load in a process of its own, so that its peak memory is its own: load-once.ts LOADER FILE
import { LOADERS } from './loaders';

export interface Load {
  words: number;
  ms: number;
  cpuMs: number;
  /** How far resident memory rose above where it stood before the load. */
  peakBytes: number;
}

const [name = '', path = ''] = process.argv.slice(2);
const loader = LOADERS[name];
if (!loader) throw new RangeError(`There is no loader named ${name}.`);

const before = { rss: process.memoryUsage.rss(), cpu: process.cpuUsage(), at: performance.now() };
const { size } = await loader(path);
const ms = performance.now() - before.at;
const { user, system } = process.cpuUsage(before.cpu);
const peakBytes = process.resourceUsage().maxRSS * 1024 - before.rss;

const load: Load = { words: size, ms, cpuMs: (user + system) / 1000, peakBytes };
console.log(JSON.stringify(load));
