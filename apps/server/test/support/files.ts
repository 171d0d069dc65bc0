import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';

/** Every byte under a folder, as text to search. */
export function bytesUnder(folder) {
  function read(path) {
    try {
      return readFileSync(path, 'latin1');
    } catch (error) {
      if (['EISDIR', 'ENOENT'].includes(error.code)) return '';
      throw error;
    }
  }
  return readdirSync(folder, { recursive: true })
    .filter((name) => !/\.(lock|reserve)$|-shm$/.test(name))
    .map((name) => read(join(folder, name)))
    .join();
}

/** What is logged as a warning or worse, by a store through `logger` or by a server with `options`. */
export function keptLog() {
  const lines = [];
  const logOutput = { write: (line) => lines.push(JSON.parse(line).msg) };
  const options = { logLevel: 'warn', logOutput };
  return { lines, options, logger: pino({ level: 'warn' }, logOutput) };
}
