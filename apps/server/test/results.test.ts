import { previewRoom } from '@letreiro/client';
import { expect, test } from 'vitest';
import { readCsv, readXlsx, reportBytes, reportOf } from './support/report';
import { openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

async function lesson(server, settings = {}) {
  const words = ['corda', 'termo', 'porta'];
  const room = await openRoom(server, { kind: 'classroom', language: 'en', words, ...settings });
  const pupils = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  for (const each of [room.host, ...pupils]) await reach(each, 'playing');
  return [room, ...pupils];
}

test('a word that nobody got to try is no miss in the report, and is marked as interrupted', async () => {
  const [room, ana, bia] = await lesson(await startTestServer());
  await ana.guess('corda');
  await bia.send({ type: 'give-up', round: 1 });
  await room.command('next');
  await reach(room.host, 'playing', 2);
  await room.command('finish');

  const { players, words, hardest } = await reportOf(room);
  expect(players.map(({ plays }) => plays.length)).toEqual([1, 1]);
  expect(words).toMatchObject([
    { word: 'corda', playedBy: 2, interrupted: false },
    { word: 'termo', playedBy: 0, interrupted: true },
  ]);
  expect(hardest.map(({ word }) => word)).toEqual(['corda']);
  const sheets = await readXlsx(await reportBytes(room, 'xlsx'));
  expect(sheets.Words.map(({ Note }) => Note)).toEqual([null, 'round interrupted']);
});

test('a pupil whose only round was cut short keeps a line in the CSV, with blanks', async () => {
  const [room, ana] = await lesson(await startTestServer());
  await ana.guess('corda');
  await room.command('finish');
  expect(readCsv(await reportBytes(room, 'csv'))).toMatchObject([
    { Name: 'Ana', Word: 'corda' },
    { Name: 'Bia', Word: '' },
  ]);
});

test('an old report keeps its ranks and teams when the winner is removed, after a restart too', async () => {
  const server = await startTestServer();
  const [room, ana] = await lesson(server, { teams: 2, rounds: 1 });
  await ana.guess('corda');
  await room.command('end');
  await reach(room.host, 'finished');
  const before = await reportOf(room);

  await room.command('remove', { playerId: ana.playerId });
  await room.command('set-team', { playerId: '2', team: 0 });
  await server.restart();
  const after = await reportOf(room);
  expect(after.players).toMatchObject([{ name: 'Bia', rank: 2, team: 1 }]);
  expect(after.teams).toEqual(before.teams);
  expect(JSON.stringify(after)).not.toContain('Ana');
});

test('a class finds its round paused, not over, after the server was away', async () => {
  const server = await startTestServer();
  const [room, ana] = await lesson(server, { adaptivePace: true });
  await server.stop();
  server.skip(600_000);
  await server.restart();
  await room.host.until(({ room }) => room.outage);
  await room.command('resume');
  expect(await ana.guess('corda')).toMatchObject({ ok: true, marks: ['ccccc'] });
});

test("a friend is told that they hold the host's controls, which open no report", async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { adaptivePace: true });
  const bia = await room.seat('Bia');
  room.host.close();
  await expect.poll(() => (server.skip(31_000), bia.state.presence.deputy)).toBe(bia.playerId);
  expect(await bia.send({ type: 'lock', locked: true })).toEqual({ ok: true });
  expect(await reportOf({ ...room, hostToken: bia.token })).toMatchObject({
    error: { code: 'forbidden' },
  });
});

test('the preview warns whoever is too late for a survival match', async () => {
  const server = await startTestServer();
  const [room] = await lesson(server, { mode: 'survival' });
  const isTooLate = async () => (await previewRoom(server.url, room.code)).tooLate;
  expect(await isTooLate()).toBe(false);
  await room.command('end');
  await reach(room.host, 'results');
  expect(await isTooLate()).toBe(true);
});
