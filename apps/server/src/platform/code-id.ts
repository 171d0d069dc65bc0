import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The bundle is one folder. From source, logs are folded by the server and by core.
const FOLDERS = import.meta.url.endsWith('.ts') ? ['../', '../../../../packages/core/src'] : ['./'];

function hashOfCode(): string {
  const hash = createHash('sha256').update(process.version);
  for (const folder of FOLDERS.map((path) => fileURLToPath(new URL(path, import.meta.url)))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((name) => /\.[jt]s$/.test(name)).sort())
      hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('base64url');
}

let id: string | undefined;

/** Differs with any change to the program or to Node. Ask early: an upgrade replaces the files. */
export const codeId = (): string => (id ??= hashOfCode());
