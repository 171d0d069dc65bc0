import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Turbo, which builds, needs a library that a clean Windows lacks, and would fail without a word. */
export function requireVisualCpp() {
  if (process.platform !== 'win32') return;
  if (existsSync(join(process.env.SystemRoot, 'System32/vcruntime140.dll'))) return;
  console.error(
    'Building on Windows needs the Visual C++ runtime (https://aka.ms/vs/17/release/vc_redist.x64.exe); the app in docs/app.md does not.',
  );
  process.exit(1);
}
