import type { Readable, Writable } from 'node:stream';

/** Where a command reads and writes, and what is at the other end. */
export interface Terminal {
  input: Readable;
  output: Writable;
  /** For what must stay out of a pipe, such as progress; absent when nobody is watching. */
  status?: Writable;
  /** Whether a person is typing, on a screen that can be redrawn. */
  interactive: boolean;
  colour: boolean;
}

export function processTerminal(): Terminal {
  const { stdin, stdout, stderr, env } = process;
  const isScreen = (stream: { isTTY?: boolean }) => stream.isTTY === true && env.TERM !== 'dumb';
  return {
    input: stdin,
    output: stdout,
    status: isScreen(stderr) ? stderr : undefined,
    interactive: isScreen(stdin) && isScreen(stdout),
    colour: !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isScreen(stdout)),
  };
}

export function print({ output }: Terminal, lines: readonly string[]): void {
  output.write(`${lines.join('\n')}\n`);
}
