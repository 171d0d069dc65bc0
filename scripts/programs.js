import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The programs that tests need, and the files that cannot run without each. */
export const PROGRAMS = [
  {
    name: 'Chromium',
    setting: 'LETREIRO_CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'],
    debian: 'chromium',
    from: 'https://www.chromium.org/getting-involved/download-chromium/ (Chrome works too)',
    tests: ['e2e/**'],
  },
  {
    name: 'Redis',
    setting: 'LETREIRO_REDIS_SERVER',
    commands: ['redis-server'],
    debian: 'redis-server',
    from: 'https://redis.io/downloads/',
    tests: ['**/*.redis.test.ts', '**/*.nginx.test.ts'],
  },
  {
    name: 'nginx',
    setting: 'LETREIRO_NGINX',
    commands: ['nginx'],
    debian: 'nginx-light',
    from: 'https://nginx.org/en/download.html',
    tests: ['**/*.nginx.test.ts'],
  },
];

/** Where a program is: in its setting, or else on PATH. */
export function locate({ setting, commands }) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (process.env[setting] ? [process.env[setting]] : onPath).find(existsSync);
}

/** Installs programs with apt, where this runs as root. */
export function tryToInstall(programs) {
  if (programs.length === 0 || process.getuid?.() !== 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args) => spawnSync('apt-get', args, { stdio: 'inherit', env });
  apt('update', '-qq');
  apt('install', '-y', '-qq', '--no-install-recommends', ...programs.map(({ debian }) => debian));
}
