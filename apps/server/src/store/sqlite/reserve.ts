import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** As much as a checkpoint can add to the database. */
export const RESERVE_BYTES = 4 * 2 ** 20;

/** A file that holds disk space, because even a deletion or a start has to write something. */
export class Reserve {
  isHeld = false;
  readonly #file: string;

  constructor(private readonly folder: string) {
    this.#file = join(folder, 'letreiro.reserve');
  }

  /** Takes the space, if as much again twice over stays free. Tells whether it is held. */
  hold(): boolean {
    try {
      if (statSync(this.#file, { throwIfNoEntry: false })?.size !== RESERVE_BYTES) {
        const { bavail, bsize } = statfsSync(this.folder);
        if (bavail * bsize < 3 * RESERVE_BYTES) return false;
        // Zeros would take no space on a disk that compresses.
        writeFileSync(this.#file, randomBytes(RESERVE_BYTES));
      }
      this.isHeld = true;
    } catch {
      // A quota does not show in the free space.
      this.release();
    }
    return this.isHeld;
  }

  release(): void {
    this.isHeld = false;
    rmSync(this.#file, { force: true });
  }
}
