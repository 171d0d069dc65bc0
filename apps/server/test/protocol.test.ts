import { once } from 'node:events';
import { request, takeSeat } from '@letreiro/client';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

/** A bare socket, as a program that knows only the protocol would open, with its first snapshot. */
async function rawSocket({ url, code }, tokens = {}) {
  const socket = io(url, {
    auth: { protocol: 1, code, ...tokens },
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.close());
  const frames = [];
  socket.onAny((...frame) => frames.push(frame));
  const [snapshot] = await once(socket, 'snapshot');
  return { snapshot, frames, socket, send: (command) => socket.emitWithAck('command', command) };
}

async function startedRoom(settings = {}) {
  const server = await startTestServer();
  const room = await openRoom(server, { words: ['corda', 'barão'], ...settings });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  await Promise.all([reach(ana, 'playing'), reach(bia, 'playing')]);
  return { server, room, ana, bia };
}

const CABRA = { id: 'first', type: 'guess', round: 1, word: 'cabra' };

test('a snapshot holds what a simple program needs, and the seat’s own rows', async () => {
  const { room, ana } = await startedRoom();
  ok(await ana.guess('cabra'));
  const typed = `${room.code.slice(0, 3)}- ${room.code.slice(3)}`.toLowerCase();
  const { snapshot } = await rawSocket({ url: room.url, code: typed }, { token: ana.token });
  expect(snapshot).toMatchObject({
    version: ana.state.view.version,
    phase: 'playing',
    round: 1,
    length: 5,
    boards: 1,
    rows: [{ word: 'cabra', marks: ['caapc'] }],
  });
});

test('a command sent again gets its first answer, after a restart and a rematch too', async () => {
  const { server, room, ana, bia } = await startedRoom();
  const first = await rawSocket(room, { token: ana.token });
  const acks = await Promise.all([first.send(CABRA), first.send(CABRA)]);
  expect(acks).toEqual(Array(2).fill({ ok: true, row: 0, word: 'cabra', marks: ['caapc'] }));
  expect((await first.send({ ...CABRA, word: 'termo' })).error.code).toBe('id-reused');
  const other = await rawSocket(room, { token: bia.token });
  expect((await other.send({ ...CABRA, word: 'termo' })).word).toBe('termo');

  await room.command('finish');
  await room.command('start');
  await server.restart();
  const again = await rawSocket(room, { token: ana.token });
  expect(await again.send(CABRA)).toEqual(acks[0]);
  expect(again.snapshot).toMatchObject({ round: 2, rows: [] });
});

test('a seat’s second tab gets its rows, and nobody else a letter or a token', async () => {
  const { room, ana, bia } = await startedRoom();
  const secondTab = await connect({ ...room, hostToken: undefined, token: ana.token });
  const outsiders = await Promise.all(
    [{}, { token: bia.token }, { hostToken: room.hostToken }].map((tokens) =>
      rawSocket(room, tokens),
    ),
  );
  await ana.guess('qqqqq');
  for (const word of ['salão', 'corda']) ok(await ana.guess(word));
  await secondTab.until(({ me }) => me.play.rows[1]?.word === 'corda');
  for (const { frames } of outsiders) {
    await expect.poll(() => JSON.stringify(frames)).toContain('ccccc');
    expect(JSON.stringify(frames)).not.toMatch(
      new RegExp(`corda|sal[aã]o|bar[aã]o|qqqqq|${ana.token}`),
    );
  }
});

test('a large room gets its changes in batches, and every view equals a fresh snapshot', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { words: ['corda'] });
  const watcher = await rawSocket(room);
  const players = await Promise.all(Array.from({ length: 40 }, (_, n) => room.seat(`Aluno ${n}`)));
  await room.command('start');
  await Promise.all(players.map((player) => reach(player, 'playing')));
  const before = watcher.frames.length;
  const [latecomer] = await Promise.all([
    room.watch(),
    ...players.map((player) => player.guess('cabra')),
  ]);

  const fresh = (await room.watch()).state.view;
  expect(fresh.players.map(({ rows }) => rows)).toEqual(Array(40).fill([['caapc']]));
  for (const connection of [latecomer, ...players]) {
    const view = await connection.until(({ version }) => version === fresh.version);
    expect([view.room, view.players]).toEqual([fresh.room, fresh.players]);
  }
  const names = watcher.frames.map(([name]) => name);
  expect(names.filter((name) => name === 'snapshot')).toHaveLength(1);
  expect(names.slice(before).filter((name) => name === 'update').length).toBeLessThan(40);
});

test('a lean connection learns the same as any other, in under 60% of the bytes', async () => {
  const { room, ana, bia } = await startedRoom();
  const { token } = ana;
  const [whole, lean] = [
    await rawSocket(room, { token }),
    await rawSocket(room, { token, lean: true }),
  ];
  const changes = [];
  ana.on('changes', (some) => changes.push(...some));
  for (const word of ['cabra', 'termo', 'porta', 'corda']) {
    for (const player of [ana, bia]) ok(await player.guess(word));
  }
  const { version, me } = await reach(ana, 'results');
  const sent = ({ frames }, wanted) => frames.filter(([name]) => name === wanted);
  await expect.poll(() => sent(whole, 'update').at(-1)?.[1].to).toBe(version);
  await expect.poll(() => sent(lean, 'u').at(-1)?.[2]).toBe(version);

  expect(changes).toEqual(sent(whole, 'update').flatMap(([, update]) => update.changes));
  expect(me).toEqual(sent(whole, 'private').at(-1)[1].me);
  expect(sent(lean, 'private')[0][1]).toEqual({ row: { word: 'cabra', marks: ['caapc'] } });
  expect(sent(lean, 'u')[0].at(-1)).toBe('1CAAPC');
  expect([...sent(whole, 'u'), ...sent(lean, 'update')]).toEqual([]);
  const bytes = ({ frames }) => JSON.stringify(frames.slice(1)).length;
  expect(bytes(lean)).toBeLessThan(0.6 * bytes(whole));
});

test('a seat asked for again under its key is the same seat, even once the room is locked', async () => {
  const server = await startTestServer();
  const room = await openRoom(server);
  const ask = (key) => takeSeat(room.url, room.code, { name: 'Ana' }, key);
  const first = ok(await ask('a'.repeat(22)));
  await room.command('lock', { locked: true });
  await server.restart();
  expect(await ask('a'.repeat(22))).toEqual(first);
  expect((await ask('b'.repeat(22))).error.code).toBe('room-locked');
  expect((await ask('short')).error.code).toBe('bad-request');
});

test('a seat given to another device keeps its rows, and the old token stops working', async () => {
  const { room, ana } = await startedRoom({ kind: 'classroom' });
  ok(await ana.guess('cabra'));
  const { token } = await room.command('move-seat', { playerId: ana.playerId });
  await expect.poll(() => ana.state.closedBy).toBe('seat-moved');
  const { url, code } = room;
  expect((await connect({ url, code, token })).state.view.me.play.rows).toHaveLength(1);
  expect((await connect({ url, code, token: ana.token })).state.closedBy).toBe('forbidden');
});

test('friends wait 30 s for a player who has dropped, and as long again after a restart', async () => {
  const { server, room, ana, bia } = await startedRoom();
  ok(await ana.guess('corda'));
  bia.close();
  await expect.poll(() => ana.state.presence.away).toEqual([bia.playerId]);
  const phase = async () => ok(await request(room.url, `rooms/${room.code}`)).phase;
  server.skip(20_000);
  expect(await phase()).toBe('playing');
  await server.restart();
  expect(await phase()).toBe('playing');
  server.skip(20_000);
  expect(await phase()).toBe('playing');
  server.skip(11_000);
  expect((await reach(ana, 'results')).room.reveal[0].solvedBy).toBe(1);
});

test.each(['sprint', 'survival'])('a %s goes on after a restart as it was', async (mode) => {
  const { server, room, ana, bia } = await startedRoom({ mode });
  ok(await ana.guess('corda'));
  ok(await bia.guess('cabra'));
  const viewOf = async () =>
    (await connect({ url: room.url, code: room.code, token: ana.token })).state.view;
  const before = await viewOf();
  await server.restart();
  expect(await viewOf()).toEqual(before);
  expect((await bia.guess('termo')).row).toBe(1);
});
