import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as api from '@letreiro/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSqliteFolder } from '../src/store/sqlite/folder';
import { DAY_MS } from './support/club';
import { deleteNames, NAMES } from './support/deleted-names';
import { bytesUnder, keptLog } from './support/files';
import { expectToReadAndDelete } from './support/full-store';
import { fetchReport } from './support/report';
import { ok, openRoom, reach } from './support/room';
import { scratchFolder, spawnServer, startTestServer } from './support/server';
import { dial } from './support/wire';

// The real module, watched so that a test can reach the server's own connection.
vi.mock('../src/store/sqlite/folder', { spy: true });

const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

/** Linux lets anyone mount a file system that only their own processes see, unless told not to. */
const UNSHARE = ['--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...UNSHARE, 'true']).status === 0;

/** A server whose data folder is on a real disk of 16 MB. */
async function onSmallDisk() {
  const folder = scratchFolder();
  const mount = 'mount -t tmpfs -o size=16m none "$0" && echo mounted && exec cat';
  const holder = spawn('unshare', [...UNSHARE, 'sh', '-c', mount, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const inside = ['--preserve-credentials', '-U', '-m', `-t${holder.pid}`, `--wd=${process.cwd()}`];
  const pathOf = (name) => `/proc/${holder.pid}/root${folder}/${name}`;
  return {
    server: await spawnServer([], folder, ['nsenter', ...inside]),
    remove: (name) => rmSync(pathOf(name), { force: true }),
    fill: () =>
      expect(() => appendFileSync(pathOf('film'), Buffer.alloc(2 ** 24))).toThrow('ENOSPC'),
    pullOut: () => spawnSync('nsenter', [...inside, 'umount', '--lazy', folder]),
  };
}

describe.runIf(canMount)('on a real disk', () => {
  test('that is full, a server starts, rooms are read, and deleting some lets play go on', async () => {
    const { server, fill } = await onSmallDisk();
    async function restart() {
      await server.kill();
      fill();
      await server.start();
    }
    await expectToReadAndDelete(server, { fill, restart });
  });

  test('a server starts with not a byte to spare, and notices when the disk is pulled out', async () => {
    const { server, fill, remove, pullOut } = await onSmallDisk();
    const { code } = ok(await api.createRoom(server.url));
    expect(await server.kill('SIGTERM')).toBe(0);
    for (const name of ['reserve', 'db-wal', 'db-shm']) remove(`letreiro.${name}`);
    fill();
    await server.start();
    ok(await api.previewRoom(server.url, code));
    remove('film');
    ok(await api.takeSeat(server.url, code, { name: 'Ana' }));
    expect(server.logs).toContain('The disk is full');

    pullOut();
    await expect.poll(() => readiness(server)).toBe(503);
  });
});

test('a desk and a shared list are read although their use cannot be noted', async () => {
  const server = await startTestServer();
  const { database } = openSqliteFolder.mock.results.at(-1).value;
  const { key } = ok(await api.createDesk(server.url));
  const list = { name: 'Bichos', entries: [{ word: 'gato' }] };
  const { id } = ok(await api.shareList(server.url, list));
  database.exec('PRAGMA query_only = ON');
  server.skip(DAY_MS);
  ok(await api.syncDesk(server.url, key));
  ok(await api.readSharedList(server.url, id));
});

test("a deleted room's names and an erased member's leave the files while the server runs", async () => {
  const server = await startTestServer();
  await deleteNames(server);
  await expect.poll(() => bytesUnder(server.dataFolder), { interval: 100 }).not.toMatch(NAMES);
  expect(bytesUnder(server.dataFolder)).toContain('Bernardo');
});

describe.skipIf(process.platform === 'win32')('a data folder', () => {
  async function playing() {
    const { lines, options } = keptLog();
    const dataFolder = join(scratchFolder(), 'data');
    const server = await startTestServer({ ...options, dataFolder });
    const room = await openRoom(server, { words: ['corda'] });
    const ana = await room.seat('Ana');
    await room.command('start');
    await reach(ana, 'playing');
    return { server, room, ana, lines, dataFolder };
  }

  test('that is deleted takes no more guesses, and the host is told', async () => {
    const { server, room, ana, lines, dataFolder } = await playing();
    rmSync(dataFolder, { recursive: true });
    mkdirSync(dataFolder);
    await expect.poll(() => room.host.state.status).toBe('unavailable');
    expect(await readiness(server)).toBe(503);
    const bare = await dial(server, { code: room.code, token: ana.token });
    const ack = await bare.send({ type: 'guess', round: 1, word: 'cabra' });
    expect(ack.error.code).toBe('unavailable');
    expect(lines).toEqual([expect.stringContaining('The data folder is gone')]);
  });

  test('that is deleted still gives the reports', async () => {
    const { server, room, ana, dataFolder } = await playing();
    ok(await ana.guess('corda'));
    await reach(room.host, 'finished');
    rmSync(dataFolder, { recursive: true });
    await expect.poll(() => readiness(server)).toBe(503);
    expect((await fetchReport(room, 'xlsx')).status).toBe(200);
  });

  test('that is moved away and back loses no guess', async () => {
    const { server, room, ana, dataFolder } = await playing();
    renameSync(dataFolder, `${dataFolder}-moved`);
    await expect.poll(() => readiness(server)).toBe(503);
    const guessed = ana.guess('cabra');
    renameSync(`${dataFolder}-moved`, dataFolder);
    ok(await guessed);
    await server.restart();
    expect((await room.watch()).state.view.players[0].rows).toHaveLength(1);
  });
});
