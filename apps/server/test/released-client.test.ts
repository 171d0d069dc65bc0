import { expect, onTestFinished, test } from 'vitest';
import * as released from './fixtures/released-client/client.js';
import { ok, reach } from './support/room';
import { startTestServer } from './support/server';

/** A room in which every connection is the released client's. */
async function openRoom({ url }, settings) {
  const { code, hostToken } = ok(await released.createRoom(url, settings));
  const everyone = new Map();
  async function keep(connection, tokens) {
    onTestFinished(() => connection.close());
    everyone.set(connection, tokens);
    expect(await connection.until()).not.toBeNull();
    return connection;
  }
  const open = (tokens) => new released.RoomConnection({ url, code, ...tokens });
  const connect = (tokens = {}) => keep(open(tokens), tokens);
  return {
    code,
    hostToken,
    connect,
    async join(name) {
      const { connection, privateLink } = ok(await released.joinRoom(`${url}/r/${code}`, name));
      return keep(connection, { token: privateLink.split('#seat=')[1] });
    },
    /** Each view, folded from the messages so far, is what a new connection gets as a snapshot. */
    async expectInStep() {
      for (const [connection, tokens] of everyone) {
        const fresh = open(tokens);
        const snapshot = await fresh.until();
        fresh.close();
        await expect.poll(() => connection.state.view).toEqual(snapshot);
      }
    },
  };
}

const command = async (connection, type, details = {}) =>
  ok(await connection.send({ type, round: connection.state.view.room.round, ...details }));

const allReach = (connections, ...moment) =>
  Promise.all(connections.map((connection) => reach(connection, ...moment)));

const podium = ({ players, room }) =>
  released.standings(players, room.settings.mode).map(({ player }) => player.name);

test('friends with the released client play through a restart, to a podium and a rematch', async () => {
  const server = await startTestServer();
  const words = [{ word: 'corda' }, { word: 'barão' }];
  const room = await openRoom(server, { words, countdownSeconds: 0 });
  ok(await released.previewRoom(server.url, room.code));
  const host = await room.connect({ hostToken: room.hostToken });
  const [ana, watcher] = [await room.join('Ana'), await room.connect()];
  const { token } = ok(await released.takeSeat(server.url, room.code, { name: 'Bia' }));
  const bia = await room.connect({ token });
  const all = [host, ana, bia, watcher];
  await room.expectInStep();

  await command(host, 'start');
  await allReach(all, 'playing', 1);
  expect(await ana.guess('CABRA')).toEqual({ ok: true, row: 0, word: 'cabra', marks: ['caapc'] });
  expect((await ana.guess('xxxxx')).error.code).toBe('not-a-word');
  await watcher.until(({ players }) => players[0].rows[0]?.[0] === 'caapc');
  await room.expectInStep();

  await server.stop();
  await expect.poll(() => all.some(({ state }) => state.status === 'online')).toBe(false);
  const sentMeanwhile = ana.guess('corda');
  await server.restart();
  expect(await sentMeanwhile).toEqual({ ok: true, row: 1, word: 'corda', marks: ['ccccc'] });
  await expect.poll(() => all.every(({ state }) => state.status === 'online')).toBe(true);
  await room.expectInStep();

  await command(bia, 'give-up');
  const results = await reach(watcher, 'results');
  expect(results.room.reveal).toMatchObject([{ answers: ['corda'], playedBy: 2, solvedBy: 1 }]);
  expect(results.players[0].words).toEqual(['cabra', 'corda']);

  server.skip(15_000);
  await allReach(all, 'playing', 2);
  await room.expectInStep();
  for (const player of [ana, bia]) expect((await player.guess('barao')).word).toBe('barão');
  expect(podium(await watcher.until(({ players }) => players[0].wins))).toEqual(['Ana', 'Bia']);
  await room.expectInStep();

  for (const player of [ana, bia]) await command(player, 'ready');
  await allReach(all, 'playing', 3);
  expect(watcher.state.view.players[0]).toMatchObject({ wins: 1, score: { points: 0 }, rows: [] });
  ok(await bia.guess('termo'));
  await room.expectInStep();

  ok(await released.deleteRoom(server.url, room.code, room.hostToken));
  await expect.poll(() => ana.state.status).toBe('closed');
});

test('a teacher and a class with the released client play a lesson, with a latecomer', async () => {
  const room = await openRoom(await startTestServer(), {
    kind: 'classroom',
    words: [{ word: 'pilha', clue: 'O último a entrar sai primeiro' }, { word: 'grafo' }],
    teams: 2,
    countdownSeconds: 0,
  });
  const teacher = await room.connect({ hostToken: room.hostToken });
  const projector = await room.connect();
  // Enough connections for the server to send its updates in batches.
  const pupils = [];
  for (const letter of 'ABCDEFGHIJKLMNOPQR') pupils.push(await room.join(`Aluno ${letter}`));

  await command(teacher, 'start');
  await allReach([teacher, ...pupils], 'playing', 1);
  expect(pupils[0].state.view.me.play.prompt.clues).toEqual(['O último a entrar sai primeiro']);
  await teacher.until(({ host }) => host.teacher.answers[0]?.[0] === 'pilha');
  await command(teacher, 'pause');
  expect((await pupils[0].guess('pilha')).error.code).toBe('paused');
  await command(teacher, 'resume');

  const late = await room.join('Bia');
  expect(late.state.view.me.status).toBe('waiting');
  await command(teacher, 'admit', { playerId: late.state.view.me.playerId });
  await late.until(({ me }) => me.play);
  (await Promise.all(pupils.map((pupil) => pupil.guess('milha')))).forEach(ok);
  ok(await late.guess('pilha'));
  await room.expectInStep();

  await command(teacher, 'end');
  const { room: info } = await reach(projector, 'results');
  expect(info.reveal).toMatchObject([{ answers: ['pilha'], playedBy: 19, solvedBy: 1 }]);
  await room.expectInStep();

  await command(teacher, 'next');
  await allReach([late, ...pupils], 'playing', 2);
  (await Promise.all([late, ...pupils].map((pupil) => pupil.guess('grafo')))).forEach(ok);
  const final = await teacher.until(({ host }) => host.replayId);
  expect(podium(final)[0]).toBe('Bia');
  await room.expectInStep();
});
