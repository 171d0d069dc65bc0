import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { request, syncDesk } from '@letreiro/client';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { freePorts } from '../apps/server/test/support/redis';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
import { scratchFolder } from '../apps/server/test/support/server';
import { pathOf, WINDOWS_NODE, WINE } from '../scripts/programs.js';
import { computer, STICK, unpack } from './support/app';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const run = promisify(execFile);

async function makeZip() {
  const out = scratchFolder();
  const flags = ['--node', pathOf(WINDOWS_NODE), '--out', out];
  await run(process.execPath, [inRepository('scripts/package/main.js'), ...flags]);
  const [name] = readdirSync(out);
  expect(name).toMatch(/^Letreiro-[\d.]+-windows-x64\.zip$/);
  return readFileSync(join(out, name));
}

/** A new Windows 10, without the Visual C++ runtime. */
async function windows() {
  const WINEPREFIX = scratchFolder();
  const machine = computer({
    WINEPREFIX,
    WINEDEBUG: '-all',
    // Or Wine offers to download its .NET and its browser.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,vcruntime140=',
    LANG: 'C.UTF-8',
    LETREIRO_PORT: String((await freePorts(1))[0]),
  });
  const wine = (...args) => machine.doubleClick(pathOf(WINE), args);
  /** Ends every program of this Windows, and of no other. */
  const shutDown = () => run(`${pathOf(WINE)}server`, ['-k'], { env: machine.env });
  onTestFinished(() => shutDown().catch(() => undefined));
  expect(await wine('winecfg', '-v', 'win10').exited).toBe(0);
  const drive = join(WINEPREFIX, 'drive_c');
  rmSync(join(drive, 'windows/system32/vcruntime140.dll'));
  return { ...machine, drive, wine };
}

test('a class plays on the Windows zip, through a kill and a restart', async () => {
  const [zip, { drive, wine, page }] = await Promise.all([makeZip(), windows()]);
  const folder = join(drive, STICK, 'Letreiro 1');
  unpack(zip, folder);
  const read = (name) => readFileSync(join(folder, name));
  expect(zip.length).toBeLessThanOrEqual(50e6);
  expect(readdirSync(folder)).toEqual([
    'Leeme.html',
    'Leia-me.html',
    'Letreiro.cmd',
    'Read-me.html',
    'app',
  ]);
  expect(read('app/node.exe').equals(readFileSync(pathOf(WINDOWS_NODE)))).toBe(true);
  expect(String(read('Leia-me.html'))).toMatch(/href="Leeme.html"[^]*SmartScreen[^]*Gatekeeper/);
  expect(String(read('app/licences/Node.txt'))).toMatch(/^Node\.js is licensed/);
  const licences = String(read('app/licences/packages.txt'));
  for (const name of ['express', 'piscina', 'react']) expect(licences).toContain(`\n${name} `);

  const doubleClick = () => wine(join(folder, 'Letreiro.cmd'));
  const first = doubleClick();
  await expect.poll(first.window, { timeout: 90_000 }).toContain('Letreiro-data');
  expect(first.window()).toContain(`C:\\${STICK}\\Letreiro-data`);
  const desk = await page(1);
  const { url } = desk;
  ok(await syncDesk(url, desk.key));
  expect(await (await fetch(`${url}/desk`)).text()).toMatch(/<title[^<]*>Letreiro/);

  const list = new Blob([
    Buffer.from('palavra;dica\ncorda;dá nó\nmaçãs;vêm da macieira\n', 'latin1'),
  ]);
  const { entries } = ok(await request(url, 'word-lists/parse?language=pt-BR', { body: list }));
  expect(entries.map(({ word }) => word)).toEqual(['corda', 'maçãs']);
  const settings = { kind: 'classroom', words: entries.slice(0, 1), roundSeconds: 600 };
  const room = await openRoom(desk, settings);
  const pupils = [];
  for (const name of ['Ana', 'João', 'Luísa']) pupils.push(await room.seat(name));
  await room.command('start');
  await Promise.all(pupils.map((pupil) => reach(pupil, 'playing')));
  const allGuess = (word) => Promise.all(pupils.map((pupil) => pupil.guess(word)));
  expect(await allGuess('cabra')).toMatchObject(Array(3).fill({ ok: true, row: 0 }));

  const { pid } = JSON.parse(readFileSync(join(folder, '../Letreiro-data/launch.json')));
  expect(await wine('taskkill', '/f', '/pid', String(pid)).exited).toBe(0);
  await expect.poll(() => pupils[0].state.status).not.toBe('online');
  const typedMeanwhile = allGuess('corda');
  doubleClick();
  expect(await page(2)).toEqual(desk);
  expect(await typedMeanwhile).toMatchObject(Array(3).fill({ ok: true, row: 1 }));
  const { players } = await room.host.until(({ room }) => /results|finished/.test(room.phase));
  expect(players.map(({ words }) => words)).toEqual(Array(3).fill(['cabra', 'corda']));

  const headers = { authorization: `Bearer ${room.hostToken}` };
  const report = await fetch(`${url}/api/v1/rooms/${room.code}/report.xlsx`, { headers });
  const sheets = Object.values(unzipSync(new Uint8Array(await report.arrayBuffer())));
  expect(String(Buffer.concat(sheets))).toContain('Luísa');

  const again = doubleClick();
  expect(await page(3)).toEqual(desk);
  expect(await again.exited).toBe(0);

  // What Explorer does for a double-click inside the zip.
  copyFileSync(join(folder, 'Letreiro.cmd'), join(drive, 'Letreiro.cmd'));
  await expect.poll(wine(join(drive, 'Letreiro.cmd')).window).toContain('First unpack the zip');

  const check = `import('file:///Z:${inRepository('scripts/visual-cpp.js')}').then((m) => m.requireVisualCpp())`;
  const building = wine(join(folder, 'app/node.exe'), '-e', check);
  expect(await building.exited).toBe(1);
  expect(building.window()).toMatch(/^Building on Windows needs the Visual C\+\+ runtime.*\s*$/);
}, 480_000);
