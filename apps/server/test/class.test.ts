import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as api from '@letreiro/client';
import { CLUB_LIMITS } from '@letreiro/core';
import { expect, test } from 'vitest';
import { SERVER_LIMITS } from '../src/limits/server-limits';
import { openSqliteStore } from '../src/store/sqlite/store';
import { classContract, PUPILS, WORDS } from './support/class-contract';
import { clubRoom, DAY_MS, lesson, openClub, refusal } from './support/club';
import { seasonFile, slipsOf, tableAt, totals } from './support/club';
import { readCsv, readXlsx } from './support/report';
import { ok } from './support/room';
import { spawnServer, startTestServer } from './support/server';

const bytesIn = ({ dataFolder }) =>
  readdirSync(dataFolder)
    .filter((name) => /\.db(-wal)?$/.test(name))
    .map((name) => readFileSync(join(dataFolder, name), 'utf8'))
    .join();

classContract(async () => {
  const one = await startTestServer();
  return { one, two: one, stored: () => bytesIn(one) };
});

async function withClass(options = {}) {
  const server = await startTestServer(options);
  return { server, club: await openClub(server, PUPILS) };
}

test('a result arrives once after a kill -9 as the match ends', async () => {
  const doomed = await spawnServer();
  const club = await openClub(doomed, PUPILS);
  await lesson(club, WORDS, { Ana: WORDS, Bruno: ['gato'] });
  await doomed.kill();
  const server = await startTestServer({ dataFolder: doomed.dataFolder });
  for (let starts = 0; starts < 2; starts++) {
    expect(await totals({ ...club, url: server.url }, 'solved')).toEqual({
      Ana: 3,
      Bruno: 1,
      Clotilde: 0,
    });
    await server.restart();
  }
});

test('an abandoned lesson waits for its class past its own time, and expires once collected', async () => {
  const { server, club } = await withClass();
  const table = await clubRoom(club, WORDS);
  await table.tap(club.ids.Ana);
  await table.command('start');
  await table.round(1, ['gato']);
  await table.command('next', { round: 1 });
  await server.stop();
  server.skip(100 * DAY_MS);
  await server.restart();
  // The second round's clock ran out with nobody there.
  expect(ok(await api.readSeason(club)).matches).toMatchObject([
    { finished: false, results: { [club.ids.Ana]: { words: 2, solved: 1, rank: null } } },
  ]);
  expect(await refusal(api.readRoster(server.url, table.code))).toBe('room-locked');
  server.skip(31 * DAY_MS);
  await server.restart();
  expect(await refusal(api.previewRoom(server.url, table.code))).toBe('room-not-found');
  expect(ok(await api.readClass(club))).toMatchObject({
    rooms: [],
    season: { members: [{ grade: 5 }, {}, {}] },
  });
});

test('a finished lesson hands itself over, and a class lasts 400 days from its last use', async () => {
  const { server, club } = await withClass();
  const { code } = await lesson(club, WORDS, { Ana: WORDS });
  await expect.poll(() => bytesIn(server), { timeout: 20_000 }).toContain('handed-over');
  for (const days of [399, 399]) {
    server.skip(days * DAY_MS);
    await server.restart();
    expect(await refusal(api.previewRoom(server.url, code))).toBe('room-not-found');
    const { keptUntil, season } = ok(await api.readClass(club));
    expect([Math.round((keptUntil - server.now()) / DAY_MS), season.members[0].grade]).toEqual([
      400, 10,
    ]);
  }
  server.skip(401 * DAY_MS);
  await server.restart();
  expect(await refusal(api.readClass(club))).toBe('club-not-found');
});

test('an erasure that a crash cut short is finished by the next read', async () => {
  const { server, club } = await withClass();
  await lesson(club, ['gato'], { Clotilde: ['gato'] });
  await server.stop();
  const store = openSqliteStore(server.dataFolder);
  const entries = await store.log('club').read(club.id, { length: 0, id: '' });
  const events = [{ type: 'members-erased', members: [club.ids.Clotilde] }];
  const tombstone = {
    id: 'x',
    body: JSON.stringify({ n: entries.length, at: Date.now(), events }),
  };
  const head = { length: entries.length, id: entries.at(-1).id };
  await store.log('club').append(club.id, head, [tombstone], DAY_MS);
  await store.close();
  await server.restart();
  expect(bytesIn(server)).toContain('Clotilde');
  expect(await totals(club)).toEqual({ Ana: null, Bruno: null });
  await expect.poll(() => bytesIn(server)).not.toContain('Clotilde');
});

test('pupils are added once, renamed and merged, and keep their teams from week to week', async () => {
  const { server, club } = await withClass();
  const { ids } = club;
  const add = () =>
    api.changeClub(club, { type: 'add-members', names: ['Aninha'] }, 'k'.repeat(22));
  ok(await add());
  ok(await add());
  ids.Aninha = (await slipsOf(club)).Aninha.memberId;
  await lesson(club, ['gato'], { Ana: ['gato'], Aninha: [] });
  await lesson(club, ['rato'], { Aninha: [] });
  ok(await api.changeClub(club, { type: 'merge-members', memberId: ids.Aninha, into: ids.Ana }));
  ok(await api.changeClub(club, { type: 'rename-member', memberId: ids.Bruno, name: 'Breno' }));
  expect(await totals(club)).toEqual({ Ana: 5, Breno: null, Clotilde: null });

  const teams = [
    { name: 'Onças', memberIds: [ids.Clotilde] },
    { name: 'Araras', memberIds: [ids.Ana, ids.Bruno] },
  ];
  ok(await api.changeClub(club, { type: 'set-teams', teams }));
  const table = await clubRoom(club, ['gato']);
  await table.tap(ids.Ana);
  const { room, players } = (await table.tap(ids.Bruno)).snapshot;
  expect(players).toMatchObject([
    { name: 'Ana', team: 1 },
    { name: 'Breno', team: 1 },
  ]);
  expect(room).toMatchObject({
    club: 'class',
    settings: { label: '7º B', teamNames: ['Onças', 'Araras'] },
  });
  const plain = await clubRoom(club, ['gato'], { teams: 0 });
  expect(ok(await api.previewRoom(server.url, plain.code)).settings.teams).toBe(0);
});

test('spreadsheets hold the same grades, with blanks for absences and names as text', async () => {
  const server = await startTestServer();
  const club = await openClub(server, ['Ana', '=Bia']);
  await lesson(club, WORDS, { Ana: ['gato', 'rato'] });
  const csv = readCsv((await seasonFile(server, club, 'csv')).bytes).map(Object.values);
  expect(csv.map((row) => [row[0], row[1], row.at(-1)])).toEqual([
    ['Ana', '6,7', '6,7'],
    ["'=Bia", '', ''],
  ]);
  const book = await readXlsx((await seasonFile(server, club, 'xlsx?language=en')).bytes);
  expect(book.Grades).toMatchObject([
    { Name: 'Ana', Grade: 6.7 },
    { Name: '=Bia', Grade: null },
  ]);
  expect(book['Hard words']).toMatchObject([{ Word: 'pato', 'Still missed by': 1 }]);
});

test('a class downloads as one file, and restores on another server', async () => {
  const { club } = await withClass();
  const { ids } = club;
  const { code } = await lesson(club, WORDS, { Ana: ['gato'], Bruno: WORDS });
  ok(
    await api.changeClub(club, {
      type: 'strike',
      matchId: `${code}:1`,
      memberId: ids.Bruno,
      struck: true,
    }),
  );
  ok(await api.changeClub(club, { type: 'new-season', after: 1 }));
  await lesson(club, ['sapo'], { Clotilde: ['sapo'] });
  const { file } = ok(await api.downloadClub(club));

  const { url } = await startTestServer();
  const restore = (content) => api.restoreClub(url, new Blob([content]));
  const { id, ownerToken } = ok(await restore(`\uFEFF${JSON.stringify(file, null, 2)}`));
  const copy = { url, id, token: ownerToken };
  for (const season of [1, 2])
    expect(await api.readSeason(copy, season)).toEqual(await api.readSeason(club, season));
  expect(ok(await api.readClubLists(copy)).lists.map(({ words }) => words.length)).toEqual([1, 3]);
  expect(await api.downloadClub(copy)).toEqual({ ok: true, file });
  expect(await refusal(restore(JSON.stringify({ ...file, format: 2 })))).toBe('club-too-new');
  expect((await restore(JSON.stringify(file).slice(0, 99))).error.message).toMatch(/incomplete/);
});

test('a championship ranks classes by their means, and a final has a team of the best of each', async () => {
  const { server, club: large } = await withClass();
  const small = await openClub(server, ['Duda', 'Enzo'], { name: '7º C' });
  await lesson(large, WORDS, { Ana: ['gato'], Bruno: WORDS, Clotilde: [] });
  await lesson(small, WORDS, { Duda: ['gato', 'rato'] });
  const classes = [large, small].map(({ id, token }) => ({ id, ownerToken: token }));
  expect(ok(await api.rankClasses(server.url, classes)).classes).toMatchObject([
    { name: '7º C', rank: 1, grade: 6.7, pupils: 1 },
    { name: '7º B', rank: 2, grade: 4.4, pupils: 3 },
  ]);
  const final = ok(await api.createFinal(server.url, { name: 'Final', best: 2, classes }));
  expect(final.members.map(({ name }) => name)).toEqual([PUPILS[1], PUPILS[0], 'Duda']);
  const { room, players } = (await tableAt(server, final.room).tap(final.members[2].id)).snapshot;
  expect([room.settings.teamNames, players[0].team]).toEqual([['7º B', '7º C'], 1]);
});

test('wrong codes stop their address, and no pupil who has a key or has been there', async () => {
  const perAddress = { ...SERVER_LIMITS.perAddress, wrongMemberCodes: 3 };
  const { server, club } = await withClass({
    limits: { ...SERVER_LIMITS, perAddress },
    trustProxy: 1,
  });
  const slips = await slipsOf(club);
  const enter = (code, from = '192.0.2.1') =>
    refusal(
      api.request(server.url, `clubs/${club.id}/keys`, {
        body: { code },
        headers: { 'X-Forwarded-For': from },
      }),
    );
  expect(await enter(slips.Ana.code)).toBeUndefined();
  const tries = await Promise.all([1, 2, 3, 4].map(() => enter('CCCCCCCC')));
  expect(tries.sort()).toEqual([
    'rate-limited',
    'wrong-member-code',
    'wrong-member-code',
    'wrong-member-code',
  ]);
  expect(await enter(slips.Bruno.code)).toBe('rate-limited');
  expect(await enter(slips.Bruno.code, '192.0.2.2')).toBeUndefined();
  expect(await enter(slips.Ana.code)).toBeUndefined();
  ok(await api.readOwnRecord({ ...club, token: slips.Clotilde.memberKey }));
});

test('a class past its limits, or a room that it cannot have, is refused and changes nothing', async () => {
  const { server, club } = await withClass();
  const names = Array.from({ length: CLUB_LIMITS.members - 2 }, (_, index) => `Aluno ${index}`);
  expect(await refusal(api.changeClub(club, { type: 'add-members', names }))).toBe('club-full');
  expect(await refusal(api.createClubRoom(club, { kind: 'daily' }))).toBe('bad-request');
  expect(await refusal(api.createClubRoom(club, { makeUpFor: 'CCCCCC:1' }))).toBe('not-found');
  expect(await refusal(api.eraseMember(club, 'constructor'))).toBe('unknown-member');
  expect(await refusal(api.previewClub(server.url, 'a}b'))).toBe('club-not-found');
  expect(ok(await api.readClass(club))).toMatchObject({ members: [{}, {}, {}], rooms: [] });
});

test('a correction of a seat that arrives again, late, does not undo the next', async () => {
  const club = await openClub(await startTestServer(), ['Ana', 'Bia', 'Caio']);
  const { code } = await clubRoom(club, ['gato']);
  const { playerId } = ok(await api.takeSeat(club.url, code, { memberId: club.ids.Ana }));
  const assign = async (memberId, key) =>
    ok(
      await api.changeClub(
        club,
        { type: 'assign-seat', code, playerId, memberIds: [memberId] },
        key,
      ),
    );
  const key = 'a'.repeat(22);
  await assign(club.ids.Bia, key);
  await assign(club.ids.Caio);
  await assign(club.ids.Bia, key);
  expect(ok(await api.readClubSeats(club, code)).seats).toMatchObject([{ name: 'Caio' }]);
});
