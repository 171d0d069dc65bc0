import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { previewRoom } from '@letreiro/client';
import { FORMAT } from '@letreiro/core/room';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../src/store/sqlite/driver';
import { openSqliteFolder } from '../src/store/sqlite/folder';
import { gatherCrowd } from './support/crowd';
import { everyoneGuesses, expectNothingLost, getGoing } from './support/nothing-lost';
import { connect, ok, openRoom, reach } from './support/room';
import { scratchFolder, spawnServer, startTestServer } from './support/server';
import { madeUpWord } from './support/stored-room';

// The real module, watched so that a test can reach the server's own connection.
vi.mock('../src/store/sqlite/folder', { spy: true });

const DAY = 86_400_000;
const fileOf = ({ dataFolder }) => join(dataFolder, 'letreiro.db');

function query(server, sql) {
  const database = openDatabase(fileOf(server));
  const rows = /^SELECT/.test(sql) ? database.prepare(sql).all([]) : database.exec(sql);
  database.close();
  return rows;
}

const onDisk = ({ dataFolder }) =>
  readdirSync(dataFolder)
    .filter((name) => /\.db(-wal)?$/.test(name))
    .map((name) => readFileSync(join(dataFolder, name), 'latin1'))
    .join();

const refusalOf = async ({ url }, { code }) => (await previewRoom(url, code)).error?.code;

test('200 players lose nothing to kill -9', { timeout: 180_000 }, async () => {
  const server = await spawnServer();
  const crowd = await gatherCrowd(server.url);
  onTestFinished(crowd.leave);
  await getGoing(crowd);
  await server.kill('SIGKILL');
  await server.start();
  await everyoneGuesses(crowd);
  await crowd.rest();
  const read = (code) =>
    query(server, `SELECT id, body FROM entries WHERE room = '${code}' ORDER BY position`);
  await expectNothingLost(crowd, { read });
});

test('on a full disk guesses get unavailable, and go in once there is space', async () => {
  const server = await startTestServer();
  const { database } = openSqliteFolder.mock.results.at(-1).value;
  const room = await openRoom(server, { words: ['corda'], anyGuess: true });
  const players = [];
  for (let index = 0; index < 8; index++) players.push(await room.seat(`Player ${index}`));
  await room.command('start');
  await Promise.all(players.map((player) => reach(player, 'playing')));

  // The limit cannot go below the file's size, so this stops it from growing.
  database.exec('PRAGMA max_page_count = 1');
  const words = [0, 1, 2, 3, 4].map(madeUpWord);
  const acks = Promise.all(players.map((each) => Promise.all(words.map((w) => each.guess(w)))));
  await expect.poll(() => players.map(({ state }) => state.status)).toContain('unavailable');
  expect((await room.watch()).state.view.room.phase).toBe('playing');
  database.exec('PRAGMA max_page_count = 1000000');

  for (const own of await acks) expect(own.map(({ row }) => row)).toEqual([0, 1, 2, 3, 4]);
  expect(players.map(({ state }) => state.status)).toEqual(Array(8).fill('online'));
  await server.restart();
  const { view } = (await room.watch()).state;
  expect(view.players.map(({ rows }) => rows.length)).toEqual(Array(8).fill(5));
});

test('a second server on the same folder is refused, and the first plays on', async () => {
  const first = await startTestServer();
  await expect(spawnServer([], first.dataFolder)).rejects.toThrow(
    `Another Letreiro server is using ${first.dataFolder}`,
  );
  await (await openRoom(first)).seat('Ana');
});

test.each([
  [
    'an entry cut short',
    'room-damaged',
    'UPDATE entries SET body = substr(body, 1, 30) WHERE position = 1',
  ],
  ['an entry missing', 'room-damaged', 'DELETE FROM entries WHERE position = 1'],
  ['no first entry', 'room-damaged', 'DELETE FROM entries WHERE position = 0'],
  [
    'an entry of another shape',
    'room-damaged',
    "UPDATE entries SET body = 'null' WHERE position = 2",
  ],
  [
    'a newer format',
    'room-too-new',
    `UPDATE entries SET body = json_set(body, '$.events[0].format', ${FORMAT + 1}) WHERE position = 0`,
  ],
])('a log with %s is %s, is left untouched, and fails alone', async (_, refusal, change) => {
  const server = await startTestServer();
  const [broken, sound] = [await openRoom(server), await openRoom(server)];
  const ana = await broken.seat('Ana');
  await broken.seat('Bia');
  await server.stop();
  query(server, `${change} AND room = '${broken.code}'`);
  const entries = () => query(server, `SELECT * FROM entries WHERE room = '${broken.code}'`);
  const before = entries();
  await server.restart();

  expect(await refusalOf(server, broken)).toBe(refusal);
  await expect.poll(() => ana.state.closedBy).toBe(refusal);
  await sound.seat('Caio');
  expect(entries()).toEqual(before);
});

test("a copy of a stopped server's one file holds its rooms", async () => {
  const server = await startTestServer();
  const room = await openRoom(server);
  await server.stop();
  const dataFolder = scratchFolder();
  copyFileSync(fileOf(server), fileOf({ dataFolder }));
  ok(await previewRoom((await startTestServer({ dataFolder })).url, room.code));
});

test('a database of a newer release is refused and left untouched', async () => {
  const server = await startTestServer();
  await server.stop();
  query(server, 'PRAGMA user_version = 2; PRAGMA wal_checkpoint(TRUNCATE)');
  const before = readFileSync(fileOf(server));
  await expect(server.restart()).rejects.toThrow('written by a newer Letreiro');
  expect(readFileSync(fileOf(server)).equals(before)).toBe(true);
});

test('a room is deleted 30 days after its last event, and a practice room after one', async () => {
  const server = await startTestServer();
  const [friends, practice] = [await openRoom(server), await openRoom(server, { kind: 'solo' })];
  const after = async (days) => {
    server.skip(days * DAY);
    await server.restart();
    return [await refusalOf(server, friends), await refusalOf(server, practice)];
  };
  expect(await after(0.99)).toEqual([undefined, undefined]);
  await friends.seat('Zuleica');
  expect(await after(0.02)).toEqual([undefined, 'room-not-found']);
  expect(await after(29.97)).toEqual([undefined, 'room-not-found']);
  expect(onDisk(server)).toContain('Zuleica');
  expect(await after(0.02)).toEqual(['room-not-found', 'room-not-found']);
  await expect.poll(() => onDisk(server)).not.toContain('Zuleica');
});

test('a pack played alone keeps its progress as long as any room', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { kind: 'solo', pack: 'pt-biomas' });
  server.skip(29 * DAY);
  await server.restart();
  expect(await refusalOf(server, room)).toBeUndefined();
});

test('a page left open does not keep a room past --keep-days', async () => {
  const server = await startTestServer({ keepDays: 2 });
  const { url, code } = await openRoom(server);
  const page = await connect({ url, code });
  server.skip(2 * DAY);
  await expect.poll(() => page.state.closedBy).toBe('room-not-found');
});
