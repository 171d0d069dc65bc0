import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '@letreiro/server';
import { z } from 'zod';

const launch = z.object({
  pid: z.int().positive(),
  port: z.int().min(1).max(65_535),
  unpacked: z.string(),
  // It reaches a command line, and the file may have come on a USB stick.
  desk: z.string().regex(/^\/[\w?#=-]+$/),
});

/** What a launch leaves in the data folder for the next. `desk` is the teacher's secret. */
export type Launch = z.infer<typeof launch>;

const fileIn = (folder: string) => join(folder, 'launch.json');

export function recordLaunch(folder: string, record: Launch): void {
  try {
    writeFileSync(fileIn(folder), JSON.stringify(record), { mode: 0o600 });
  } catch (error) {
    // On a full disk the teacher needs the server, to delete rooms. A second launch says it is in use.
    if (codeOf(error) !== 'ENOSPC') throw error;
  }
}

/** Undefined where there was none, or its file is still being written. */
export function lastLaunch(folder: string): Launch | undefined {
  try {
    return launch.parse(JSON.parse(readFileSync(fileIn(folder), 'utf8')));
  } catch {
    return undefined;
  }
}

/** A launch that was killed leaves its record behind. */
export function isAlive({ pid }: Launch): boolean {
  try {
    // Signal 0 only asks.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
