// The programs that tests need beyond Node, and the test files that cannot run without each.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const CHROMIUM = {
  name: 'Chromium',
  setting: 'LETREIRO_CHROMIUM',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'],
  // Without these fonts, text has other widths and reactions are empty boxes.
  debian: ['chromium', 'fonts-liberation', 'fonts-noto-color-emoji'],
  from: 'https://www.chromium.org/getting-involved/download-chromium/ (Chrome and Edge work too)',
  tests: ['e2e/**'],
};

export const REDIS = {
  name: 'Redis',
  setting: 'LETREIRO_REDIS_SERVER',
  commands: ['redis-server'],
  debian: ['redis-server'],
  from: 'https://redis.io/downloads/',
  tests: ['**/*.redis.test.ts', '**/*.nginx.test.ts'],
};

export const NGINX = {
  name: 'nginx',
  setting: 'LETREIRO_NGINX',
  commands: ['nginx'],
  // Debian puts it here, which is not on an ordinary user's PATH.
  folders: ['/usr/sbin'],
  debian: ['nginx'],
  from: 'https://nginx.org/en/download.html',
  tests: ['**/*.nginx.test.ts'],
};

export const PROGRAMS = [CHROMIUM, REDIS, NGINX];

/** Where a program is: in its setting, or else on PATH. Undefined when it is missing. */
export function locate({ setting, commands, folders = [] }) {
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  const onPath = commands.flatMap((command) => searched.map((folder) => join(folder, command)));
  return (process.env[setting] ? [process.env[setting]] : onPath).find(existsSync);
}

/** Names a missing program, and how to get it. */
export function howToGet({ name, setting, debian, from }) {
  if (process.env[setting]) {
    return `${name} is not at ${process.env[setting]}. Correct ${setting}, or unset it.`;
  }
  return [
    `${name} was not found. Get it with "sudo apt install ${debian.join(' ')}"`,
    `or from ${from},`,
    `then put it on PATH or set ${setting} to its path.`,
  ].join('\n  ');
}

/** Where a program is, for a test that cannot go on without it. */
export function pathOf(program) {
  const path = locate(program);
  if (!path) throw new Error(howToGet(program));
  return path;
}

/** Installs the missing programs with apt, where this runs as root. */
export function installMissing() {
  const wanted = PROGRAMS.filter((program) => !process.env[program.setting] && !locate(program));
  if (wanted.length === 0 || process.getuid?.() !== 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args) => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env });
  console.log(`Looking for ${wanted.map(({ name }) => name).join(', ')} with apt…`);
  apt('update');
  // One at a time, so that a package which this system lacks does not hold back the others.
  for (const { debian } of wanted) apt('install', '-y', '--no-install-recommends', ...debian);
}
