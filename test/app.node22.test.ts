import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { deleteRoom, previewRoom, syncDesk } from '@letreiro/client';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../apps/server/src/store/sqlite/driver';
import { bytesUnder } from '../apps/server/test/support/files';
import { freePorts } from '../apps/server/test/support/redis';
import { fetchReport } from '../apps/server/test/support/report';
import { ok, openRoom } from '../apps/server/test/support/room';
import { scratchFolder, startTestServer } from '../apps/server/test/support/server';
import { zipApp } from '../scripts/package/zip.js';
import { NODE_22, pathOf } from '../scripts/programs.js';
import { computer, STICK, unpack } from './support/app';

// Conda's Node cannot leave its libraries, so in these zips a script that runs it stands in its place.
const zips = {};
beforeAll(async () => {
  const bytes = `#!/bin/sh\nexec '${pathOf(NODE_22)}' "$@"\n`;
  for (const system of ['linux', 'macos'])
    zips[system] = await zipApp({ system, bytes, licence: '' });
}, 120_000);

async function setUp(LANG) {
  const [port] = await freePorts(1);
  const stick = join(scratchFolder(), STICK);
  unpack(zips.linux, join(stick, 'Letreiro 1'));
  return {
    port,
    stick,
    launcher: join(stick, 'Letreiro 1/Letreiro.sh'),
    data: join(stick, 'Letreiro-data'),
    ...computer({ LANG, LETREIRO_PORT: String(port) }),
  };
}

test('two double-clicks at once start one server, and open the same desk twice', async () => {
  const { port, launcher, data, doubleClick, page } = await setUp('pt_BR.UTF-8');
  const launches = [doubleClick(launcher), doubleClick(launcher)];
  const second = await Promise.race(launches.map((each) => each.exited.then(() => each)));
  const first = launches.find((each) => each !== second);
  const desk = await page(2);

  expect(desk.port).toBe(port);
  ok(await syncDesk(desk.url, desk.key));
  expect(await second.exited).toBe(0);
  expect(second.window()).toBe(
    `O Letreiro já está aberto em outra janela: http://localhost:${port}\n`,
  );
  await expect.poll(first.window).toContain('Fechá-la encerra o jogo');
  expect(first.window()).toContain(data);
  expect(first.window()).not.toContain(desk.key);
  expect(statSync(join(data, 'launch.json')).mode & 0o777).toBe(0o600);

  // The checkpoint that takes a deleted name away has a thread, and so a file, of its own.
  const room = await openRoom(desk);
  await room.seat('Zuleica');
  // A report is printed on another.
  expect((await fetchReport(room, 'xlsx')).status).toBe(200);
  ok(await deleteRoom(desk.url, room.code, room.hostToken));
  await expect.poll(() => bytesUnder(data), { interval: 200 }).not.toContain('Zuleica');
  expect(bytesUnder(data)).not.toContain('have no thread');
});

test('a busy port picks another, and a new version on another computer has the same rooms and desk', async () => {
  const { port, stick, launcher, data, doubleClick, page } = await setUp('es_MX.UTF-8');
  // Written with this process's driver, which on Node 20 is the other one.
  const before = await startTestServer();
  const { code } = await openRoom(before);
  await before.stop();
  cpSync(join(before.dataFolder, 'letreiro.db'), join(data, 'letreiro.db'));
  const squatter = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');

  const atHome = doubleClick(launcher);
  const desk = await page(1);
  expect(desk.port).not.toBe(port);
  await expect.poll(atHome.window).toContain('Si la cierras, el juego termina');
  await atHome.close();
  await expect.poll(() => readdirSync(data)).not.toContain('letreiro.db-wal');

  squatter.close();
  unpack(zips.macos, join(stick, 'Letreiro 2'));
  const school = computer({ LANG: 'de_DE.UTF-8', LETREIRO_PORT: String(port) });
  const atSchool = school.doubleClick(join(stick, 'Letreiro 2/Letreiro.command'));
  expect(await school.page(1)).toEqual(desk);
  ok(await previewRoom(desk.url, code));
  await expect.poll(atSchool.window).toContain('Closing it ends the game');
});

test("where it cannot write beside itself it uses the user's folder, and says so", async () => {
  const { home, launcher, data, doubleClick, page } = await setUp('en_US.UTF-8');
  // Permissions would not stop root.
  writeFileSync(data, '');
  const { window } = doubleClick(launcher);
  await page(1);
  await expect.poll(window).toContain('they stay on this computer only');
  expect(existsSync(join(home, '.local/share/letreiro/letreiro.db'))).toBe(true);
});

test("a newer version's data is left alone, with one line in the teacher's language", async () => {
  const { launcher, data, doubleClick } = await setUp('pt_BR.UTF-8');
  await (await startTestServer({ dataFolder: data })).stop();
  const database = openDatabase(join(data, 'letreiro.db'));
  database.exec('PRAGMA user_version = 99; PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  const stored = readFileSync(join(data, 'letreiro.db'));

  const { window, exited } = doubleClick(launcher);
  expect(await exited).toBe(1);
  expect(window()).toMatch(/^Seus dados são de uma versão mais nova.*\n$/);
  expect(readFileSync(join(data, 'letreiro.db')).equals(stored)).toBe(true);
});

test('a new version started while the old one runs says that the old one is still in use', async () => {
  const { stick, launcher, doubleClick, page } = await setUp('en_US.UTF-8');
  doubleClick(launcher);
  const desk = await page(1);
  unpack(zips.linux, join(stick, 'Letreiro 2'));
  const { window, exited } = doubleClick(join(stick, 'Letreiro 2/Letreiro.sh'));
  expect(await page(2)).toEqual(desk);
  expect(await exited).toBe(1);
  expect(window()).toContain(`another copy, the one in ${join(stick, 'Letreiro 1')}.`);
});

test("damaged data is left alone, with advice in the teacher's language that needs no terminal", async () => {
  const { launcher, data, doubleClick } = await setUp('pt_BR.UTF-8');
  const damaged = 'x'.repeat(8192);
  mkdirSync(data);
  writeFileSync(join(data, 'letreiro.db'), damaged);
  const { window, exited } = doubleClick(launcher);
  expect(await exited).toBe(1);
  expect(window()).toMatch(
    /^Não foi possível abrir .*\(file is not a database\).*cópia de segurança.*\n$/,
  );
  expect(window()).not.toContain('--data');
  expect(readFileSync(join(data, 'letreiro.db'), 'utf8')).toBe(damaged);
});

test.each([
  ['linux', 'Letreiro.sh'],
  ['macos', 'Letreiro.command'],
])('the launcher for %s, run from inside its zip, says to unpack it', async (system, name) => {
  const folder = scratchFolder();
  unpack(zips[system], folder);
  rmSync(join(folder, 'app'), { recursive: true });
  const { window, exited } = computer().doubleClick(join(folder, name));
  expect(await exited).toBe(1);
  expect(window()).toMatch(/^Extraia o zip .*\nUnpack the whole zip.*\nDescomprime .*\n$/);
});

test('the app leaves room in 50 MB for the largest Node, and still sends its scripts compressed', async () => {
  // Node 22.24 for Linux takes 44.9 MB in a zip.
  expect(zips.linux.length).toBeLessThan(50e6 - 44.9e6);

  const { launcher, doubleClick, page } = await setUp('en_US.UTF-8');
  doubleClick(launcher);
  const { url } = await page(1);
  const html = await (await fetch(url)).text();
  const scripts = [...html.matchAll(/<script src="(\/_next[^"]+)"/g)].map(([, path]) => path);
  const large = [];
  for (const path of scripts) {
    const response = await fetch(url + path, { headers: { 'accept-encoding': 'gzip' } });
    if ((await response.text()).length > 10_000)
      large.push(response.headers.get('content-encoding'));
  }
  expect(new Set(large)).toEqual(new Set(['gzip']));
});
