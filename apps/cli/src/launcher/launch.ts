import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  isRudeName,
  messageOf,
  StartError,
  startServer,
  type RunningServer,
} from '@letreiro/server';
import { DEFAULT_OPTIONS } from '@letreiro/server/options';
import { openBrowser } from './browser';
import { chooseDataFolder } from './data-folder';
import { isAlive, lastLaunch, recordLaunch, type Launch } from './last-launch';
import { text } from './messages';
import { choosePort } from './ports';

/** How long another launch may hold the data folder while it starts or stops. */
const PATIENCE_MS = 15_000;

function systemTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const isKnown = Intl.supportedValuesOf('timeZone').includes(timeZone);
  return isKnown ? timeZone : DEFAULT_OPTIONS.timeZone;
}

/** Not the window: a click in a Windows console halts whoever writes to it, and with it the class. */
const logIn = (folder: string) => ({
  write: (line: string) =>
    void createWriteStream(join(folder, 'letreiro.log'), { flags: 'a' })
      .on('error', () => undefined)
      .end(line),
});

/** Starts the server, or finds the launch that already has. */
async function startOrFind(dataFolder: string, webFolder: string): Promise<RunningServer | Launch> {
  const usualPort = Number(process.env.LETREIRO_PORT) || DEFAULT_OPTIONS.port;
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await startServer({
        dataFolder,
        webFolder,
        port: await choosePort(usualPort, lastLaunch(dataFolder)?.port),
        timeZone: systemTimeZone(),
        logLevel: 'warn',
        logOutput: logIn(dataFolder),
      });
    } catch (error) {
      if (!(error instanceof StartError) || error.reason !== 'folder-in-use') throw error;
      const other = lastLaunch(dataFolder);
      if (other && isAlive(other)) return other;
      if (Date.now() > giveUpAt) throw error;
      await sleep(200);
    }
  }
}

/** Closing the window is SIGHUP, on Windows too, and a terminal may send it twice. */
function closeWithWindow(server: RunningServer): void {
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (closing ??= server.close().finally(() => process.exit())));
  }
}

function welcome({ url, lanUrls: [lanUrl] }: RunningServer, folder: string, isBeside: boolean) {
  const paragraphs = [
    [text.running],
    [text.closingEnds, text.resumes],
    [text.page(url), ...(lanUrl ? [text.others(lanUrl), text.firewall] : [text.noNetwork])],
    [text.data(folder), ...(isBeside ? [] : [text.notBeside])],
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}

function explain(error: unknown, folder: string): string {
  if (!(error instanceof StartError)) return text.failed(messageOf(error));
  if (error.reason === 'folder-in-use') return text.inUse(folder);
  if (error.reason === 'newer-data') return text.newerData;
  if (error.reason === 'unusable-data') return text.unusableData(folder, messageOf(error.cause));
  return text.failed(error.message);
}

/** What a double-click does: makes sure that the server runs, and opens the teacher's desk. */
export async function launch(unpacked: string): Promise<void> {
  const { folder, isBeside } = chooseDataFolder(unpacked);
  try {
    const found = await startOrFind(folder, join(unpacked, 'app/web'));
    if ('pid' in found) {
      const url = `http://localhost:${found.port}`;
      openBrowser(url + found.desk);
      console.log(text.alreadyRunning(url));
      if (found.unpacked === unpacked) return;
      // Or an upgrade would seem to have worked. A failure keeps the window open to be read.
      console.log(text.otherCopy(found.unpacked));
      process.exitCode = 1;
      return;
    }
    closeWithWindow(found);
    const desk = await found.ownDesk();
    recordLaunch(folder, { pid: process.pid, port: found.port, unpacked, desk });
    openBrowser(found.url + desk);
    console.log(welcome(found, folder, isBeside));
    // Its patterns are compiled on first use, which the first pupil should not have to wait for.
    setImmediate(isRudeName, 'Ana Luísa');
  } catch (error) {
    console.error(explain(error, folder));
    process.exit(1);
  }
}
