import { exec } from 'node:child_process';
import open from 'open';

/** With no browser to open, the address in the window is all that is needed. */
export function openBrowser(url: string): void {
  // `open` goes through PowerShell, which school computers often block.
  if (process.platform === 'win32') exec(`start "" "${url}"`, () => undefined);
  else open(url).catch(() => undefined);
}
