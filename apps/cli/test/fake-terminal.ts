import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Terminal } from '../src/terminal/terminal';

export const sample = (words: 10 | 20): string =>
  fileURLToPath(new URL(`../../../samples/words-${words}.txt`, import.meta.url));

/** A stream that keeps what is written to it. */
export class Recording extends Writable {
  text = '';

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.text += chunk.toString();
    done();
  }
}

/** Both ends of a pipe: `typed` goes in, and what comes out is in `output.text`. */
export const fakeTerminal = (typed: string[] = [], settings: Partial<Terminal> = {}) => ({
  input: Readable.from(typed.map((line) => `${line}\n`)),
  interactive: false,
  colour: false,
  ...settings,
  output: new Recording(),
});
