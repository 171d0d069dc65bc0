import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../apps/server/test/support/server';

/** As a teacher's folders are named. */
export const STICK = 'Pen drive (2) da Conceição & João';

/** Unpacks a zip with the file modes that its directory states, as a file manager does. */
export function unpack(zip, folder) {
  const bytes = Buffer.from(zip);
  const directory = bytes.subarray(bytes.readUInt32LE(bytes.length - 6));
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    const entry = directory.indexOf(`${name}PK\x01\x02`);
    const at = entry < 0 ? directory.lastIndexOf(name) : entry;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: directory.readUInt16LE(at - 6) });
  }
}

/** A computer whose browser only notes what it was asked to open. */
export function computer(settings) {
  const home = scratchFolder();
  const [browser, visits] = [join(home, 'xdg-open'), join(home, 'visits')];
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> '${visits}'\n`, { mode: 0o755 });
  const env = { HOME: home, PATH: home + delimiter + process.env.PATH, ...settings };
  const opened = () => (existsSync(visits) ? readFileSync(visits, 'utf8').trim().split('\n') : []);

  /** Starts a launcher. Its window is a file, since Node under Wine cannot use a pipe. */
  function doubleClick(program, args = [], more = {}) {
    const file = join(scratchFolder(), 'window');
    const stdio = [openSync('/dev/null'), openSync(file, 'a'), openSync(file, 'a')];
    const child = spawn(program, args, {
      cwd: home,
      stdio,
      detached: true,
      env: { ...env, ...more },
    });
    stdio.forEach((descriptor) => closeSync(descriptor));
    const exited = once(child, 'exit').then(([code]) => code);
    async function close(signal = 'SIGHUP') {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      await exited;
    }
    onTestFinished(() => close('SIGKILL'));
    return { window: () => readFileSync(file, 'utf8'), exited, close };
  }

  /** The server and the desk's key in the browser's nth page, once that has opened. */
  async function page(number) {
    await expect.poll(opened, { timeout: 90_000 }).toHaveLength(number);
    const { port, pathname, search, hash } = new URL(opened().at(-1));
    expect(pathname + search).toBe('/desk?teacher');
    return { url: `http://127.0.0.1:${port}`, port: Number(port), key: hash.replace('#key=', '') };
  }
  return { home, env, doubleClick, page };
}
