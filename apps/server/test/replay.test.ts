import { deleteRoom, request, takeSeat } from '@letreiro/client';
import { applyChanges } from '@letreiro/core';
import { expect, test } from 'vitest';
import { REPLAY_PLAYERS } from '../src/features/replays/record';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

const classroom = (server, settings = {}) =>
  openRoom(server, { kind: 'classroom', words: ['corda'], ...settings });

async function finish(room) {
  if (room.host.state.view.room.phase !== 'finished')
    await room.host.send({ type: 'finish', round: room.host.state.view.room.round });
  return (await room.host.until(({ host }) => host.replayId)).host.replayId;
}

async function start(room, ...players) {
  await room.command('start');
  await Promise.all([room.host, ...players].map((each) => reach(each, 'playing')));
}

const fetchReplay = async ({ url }, id) => ok(await request(url, `replays/${id}`));
const viewsOf = ({ start, steps }) =>
  steps.reduce((views, { changes }) => [...views, applyChanges(views.at(-1), changes)], [start]);

test.each([
  { teams: 2 },
  { mode: 'survival' },
  { mode: 'sprint', words: ['corda', 'livro'] },
  { boards: 2, words: ['corda', 'livro'] },
])(
  'a replay ends on what a spectator saw, and has no letters before the reveal: %o',
  async (settings) => {
    const server = await startTestServer();
    const room = await classroom(server, settings);
    const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
    await start(room, ana, bia);
    ok(await bia.guess('cabra'));
    ok(await ana.guess('corda'));
    const id = await finish(room);
    await server.restart();

    const replay = await fetchReplay(server, id);
    const views = viewsOf(replay);
    const { room: info, players } = (await room.watch()).state.view;
    expect(views.at(-1)).toMatchObject({ me: null, host: null });
    expect(views.at(-1).room).toEqual(info);
    expect(views.at(-1).players).toEqual(players);
    const during = views.filter(({ room }) => room.phase !== 'finished');
    expect(JSON.stringify(during)).toContain('caapc');
    expect(JSON.stringify(during)).not.toMatch(/corda|cabra|livro/);
    expect(JSON.stringify(replay)).not.toContain(room.code);
  },
);

test('a replay shows the latest names, no removed player and no rude guess', async () => {
  const server = await startTestServer();
  const room = await classroom(server);
  const ana = await room.seat('Apelido', { partners: ['Colega'] });
  const intruder = await room.seat('Intruso');
  await start(room, ana, intruder);
  ok(await ana.guess('merda'));
  ok(await intruder.guess('zebra'));
  const id = await finish(room);
  expect(JSON.stringify(await fetchReplay(server, id))).toMatch(/Apelido.*Intruso.*zebra/);

  await room.command('rename', { playerId: ana.playerId, name: 'Ana', partners: [] });
  await room.command('remove', { playerId: intruder.playerId });
  const replay = await fetchReplay(server, id);
  expect(JSON.stringify(replay)).not.toMatch(/Apelido|Colega|Intruso|zebra|merda/);
  expect(viewsOf(replay).at(-1).players).toMatchObject([{ name: 'Ana', words: [null] }]);
});

test('an earlier match still opens, and says nothing of the one being played', async () => {
  const server = await startTestServer();
  const room = await classroom(server, { words: ['corda', 'livro'], rounds: 1 });
  const ana = await room.seat('Ana');
  await start(room, ana);
  const first = await finish(room);
  await reach(ana, 'finished');
  await start(room, ana);
  ok(await ana.guess('cabra'));

  const replay = await fetchReplay(server, first);
  expect(viewsOf(replay).at(-1).room).toMatchObject({ match: 1, phase: 'finished' });
  expect(JSON.stringify(replay)).not.toMatch(/livro|cabra/);
});

test('nothing but the exact id of a kept match opens a replay', async () => {
  const server = await startTestServer();
  const room = await classroom(server);
  await start(room, await room.seat('Ana'));
  const id = await finish(room);
  const statusOf = async (each) => (await fetch(`${server.url}/api/v1/replays/${each}`)).status;
  expect(await statusOf(id)).toBe(200);
  for (const other of [room.code, id.slice(1), `${id}AAAA`, 'A'.repeat(22), 'ç']) {
    expect(await statusOf(other)).toBe(404);
  }
  ok(await deleteRoom(server.url, room.code, room.hostToken));
  expect(await statusOf(id)).toBe(404);
});

test('a very large match is replayed with its leaders', async () => {
  const server = await startTestServer();
  const room = await classroom(server);
  for (let count = 0; count < REPLAY_PLAYERS + 4; count++) {
    ok(await takeSeat(server.url, room.code, { name: `Aluno ${count}` }));
  }
  const ana = await room.seat('Ana');
  await start(room, ana);
  ok(await ana.guess('corda'));

  const replay = await fetchReplay(server, await finish(room));
  const names = viewsOf(replay)
    .at(-1)
    .players.map(({ name }) => name);
  expect(names).toHaveLength(REPLAY_PLAYERS);
  expect(names).toContain('Ana');
  expect(replay.omitted).toBe(5);
});
