import type { Interface } from 'node:readline';

/** A way to redraw the prompt. Pasted lines can outlast the input, and Node 24 then throws. */
export function prompter(lines: Interface): () => void {
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  return () => {
    if (isOpen) lines.prompt(true);
  };
}
