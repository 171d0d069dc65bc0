import type { Writable } from 'node:stream';
import { printable } from './printable';

/** A smaller file has loaded before anyone could read a bar. */
const LONG_LOAD_BYTES = 2_000_000;
const BAR_CELLS = 20;
const CLEAR_LINE = '\r\x1b[2K';

/** One line that fills up as a large file loads, and leaves no trace. */
export function progressBar(status: Writable | undefined, name: string) {
  const label = printable(name).slice(0, 30);
  let shown: number | undefined;
  return {
    update: (bytesRead: number, totalBytes: number): void => {
      const percent = Math.min(100, Math.floor((100 * bytesRead) / totalBytes));
      if (totalBytes < LONG_LOAD_BYTES || percent === shown) return;
      shown = percent;
      const bar = '█'.repeat((percent * BAR_CELLS) / 100).padEnd(BAR_CELLS, '░');
      status?.write(`${CLEAR_LINE}${label} ${bar} ${percent}%`);
    },
    clear: (): void => {
      if (shown !== undefined) status?.write(CLEAR_LINE);
    },
  };
}
