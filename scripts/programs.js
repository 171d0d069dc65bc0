// The programs that tests need beyond Node, and the test files that cannot run without each.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Outside the checkout, so that every clone shares what was fetched from conda-forge. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'letreiro/programs');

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

export const CADDY = {
  name: 'Caddy',
  setting: 'LETREIRO_CADDY',
  commands: ['caddy'],
  debian: ['caddy'],
  from: 'https://caddyserver.com/download',
  tests: ['**/*.caddy.test.ts'],
};

export const WINE = {
  name: 'Wine',
  setting: 'LETREIRO_WINE',
  commands: ['wine'],
  debian: ['wine', 'wine64'],
  from: 'https://www.winehq.org/',
  tests: ['**/*.wine.test.ts'],
};

export const WINDOWS_NODE = {
  name: 'Node 22 for Windows',
  setting: 'LETREIRO_WINDOWS_NODE',
  commands: [],
  conda: {
    folder: 'node-22-windows',
    file: 'node.exe',
    args: ['--platform', 'win-64', '--no-deps', 'nodejs=22'],
  },
  from: 'https://nodejs.org/dist/latest-v22.x/',
  tests: ['**/*.wine.test.ts'],
};

export const NODE_22 = {
  name: 'Node 22',
  setting: 'LETREIRO_NODE_22',
  commands: [],
  conda: { folder: 'node-22', file: 'bin/node', args: ['nodejs=22'] },
  from: 'https://nodejs.org/dist/latest-v22.x/',
  tests: ['**/*.node22.test.ts'],
};

export const ACTIONLINT = {
  name: 'actionlint',
  setting: 'LETREIRO_ACTIONLINT',
  commands: ['actionlint'],
  conda: { folder: 'actionlint', file: 'bin/actionlint', args: ['actionlint'] },
  from: 'https://github.com/rhysd/actionlint',
  tests: ['**/*.actionlint.test.ts'],
};

export const HUNSPELL = {
  name: 'Hunspell',
  setting: 'LETREIRO_HUNSPELL',
  commands: ['hunspell'],
  debian: ['hunspell'],
  from: 'https://hunspell.github.io/',
  tests: ['**/*.hunspell.test.ts'],
};

export const WEBKIT = {
  name: 'WebKit’s driver',
  setting: 'LETREIRO_WEBKIT_DRIVER',
  commands: ['WebKitWebDriver'],
  debian: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  from: 'https://webkitgtk.org/',
  tests: ['**/*.webkit.test.ts'],
};

// The oldest that is supported. Debian's is newer, and has no driver.
export const FIREFOX = {
  name: 'Firefox 115',
  setting: 'LETREIRO_FIREFOX',
  commands: [],
  conda: { folder: 'firefox-115', file: 'bin/FirefoxApp/firefox', args: ['firefox=115'] },
  debian: ['libgtk-3-0', 'libdbus-glib-1-2', 'libasound2', 'libx11-xcb1', 'libxtst6'],
  from: 'https://ftp.mozilla.org/pub/firefox/releases/',
  tests: ['**/*.firefox.test.ts'],
};

export const GECKODRIVER = {
  name: 'geckodriver',
  setting: 'LETREIRO_GECKODRIVER',
  commands: ['geckodriver'],
  conda: { folder: 'geckodriver', file: 'bin/geckodriver', args: ['geckodriver'] },
  from: 'https://github.com/mozilla/geckodriver/releases',
  tests: ['**/*.firefox.test.ts'],
};

export const PROGRAMS = [
  CHROMIUM,
  WEBKIT,
  FIREFOX,
  GECKODRIVER,
  REDIS,
  NGINX,
  CADDY,
  WINE,
  WINDOWS_NODE,
  NODE_22,
  ACTIONLINT,
  HUNSPELL,
];

const MICROMAMBA = { setting: 'MAMBA_EXE', commands: ['micromamba'] };

/** The arguments with which micromamba puts a program in the cache. */
const creation = ({ folder, args }) => [
  ...['create', '-qy', '-p', join(CACHE, folder), '--override-channels', '-c', 'conda-forge'],
  ...args,
];

/** Where a program is: in its setting, or else on PATH or in the cache. Undefined when it is missing. */
export function locate({ setting, commands, folders = [], conda }) {
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  const onPath = commands.flatMap((command) => searched.map((folder) => join(folder, command)));
  const cached = conda ? [join(CACHE, conda.folder, conda.file)] : [];
  return (process.env[setting] ? [process.env[setting]] : [...onPath, ...cached]).find(existsSync);
}

/** Names a missing program, and how to get it. */
export function howToGet({ name, setting, commands, debian, conda, from }) {
  if (process.env[setting]) {
    return `${name} is not at ${process.env[setting]}. Correct ${setting}, or unset it.`;
  }
  const install = conda ? ['micromamba', ...creation(conda)] : ['sudo apt install', ...debian];
  return [
    `${name} was not found. Get it with "${install.join(' ')}"`,
    `or from ${from},`,
    `then ${commands.length > 0 ? 'put it on PATH or ' : ''}set ${setting} to its path.`,
  ].join('\n  ');
}

/** Where a program is, for a test that cannot go on without it. */
export function pathOf(program) {
  const path = locate(program);
  if (!path) throw new Error(howToGet(program));
  return path;
}

function installWithApt(wanted) {
  if (wanted.length === 0 || process.getuid?.() !== 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args) => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env });
  console.log(`Looking for ${wanted.map(({ name }) => name).join(', ')} with apt…`);
  apt('update');
  // One at a time, so that a package which this system lacks does not hold back the others.
  for (const { debian } of wanted) apt('install', '-y', '--no-install-recommends', ...debian);
}

function installWithMicromamba(wanted) {
  const micromamba = locate(MICROMAMBA);
  if (!micromamba) return;
  for (const { name, conda } of wanted) {
    console.log(`Looking for ${name} in conda-forge…`);
    spawnSync(micromamba, creation(conda), { stdio: 'inherit' });
  }
}

/** Installs the missing programs: with apt where this runs as root, and with micromamba if it is here. */
export function installMissing(programs = PROGRAMS) {
  const wanted = programs.filter((program) => !process.env[program.setting] && !locate(program));
  installWithApt(wanted.filter(({ debian }) => debian));
  installWithMicromamba(wanted.filter(({ conda }) => conda));
}
