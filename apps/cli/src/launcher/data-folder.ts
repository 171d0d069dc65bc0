import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '@letreiro/server';
import { usualDataFolder } from '../usual-data-folder';

/** The same in every version and language, or an upgrade would seem to lose everything. */
const NAME = 'Letreiro-data';

/** By trying it: Windows' access check passes folders that then refuse a file. */
function canWriteIn(folder: string): boolean {
  const trial = join(folder, `trial-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(trial, '');
    rmSync(trial);
    return true;
  } catch (error) {
    // A server starts on a full disk, and in another folder the teacher's classes would seem lost.
    return codeOf(error) === 'ENOSPC' && existsSync(join(folder, 'letreiro.db'));
  }
}

/** Beside the unpacked folder, so that it travels on a USB stick. Failing that, where `serve` keeps its own. */
export function chooseDataFolder(unpacked: string): { folder: string; isBeside: boolean } {
  const beside = join(dirname(unpacked), NAME);
  const isBeside = canWriteIn(beside);
  return { folder: isBeside ? beside : usualDataFolder(), isBeside };
}
