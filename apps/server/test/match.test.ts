import { expect, test } from 'vitest';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

test('two friends race, see each other in colours, and reach a podium and a rematch', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { words: ['corda', 'barão'] });
  const [ana, bia, watcher] = [await room.seat('Ana'), await room.seat('Bia'), await room.watch()];
  await room.command('start');
  await Promise.all([reach(ana, 'playing'), reach(bia, 'playing')]);

  expect(await ana.guess('CABRA')).toEqual({ ok: true, row: 0, word: 'cabra', marks: ['caapc'] });
  expect(ana.state.view.me.play.rows).toEqual([{ word: 'cabra', marks: ['caapc'] }]);
  await watcher.until(({ players }) => players[0].rows[0]?.[0] === 'caapc');
  expect((await ana.guess('xxxxx')).error.code).toBe('not-a-word');
  ok(await ana.guess('corda'));
  ok(await bia.guess('corda'));
  const results = await reach(watcher, 'results');
  expect(results.room.reveal).toMatchObject([{ answers: ['corda'], solvedBy: 2 }]);
  expect(results.players[0].words).toEqual(['cabra', 'corda']);

  server.skip(15_000);
  await Promise.all([reach(ana, 'playing', 2), reach(bia, 'playing', 2)]);
  expect((await ana.guess('barao')).word).toBe('barão');
  ok(await bia.guess('barao'));
  const { players } = await watcher.until((view) => view.players[1].wins);
  expect(players.map(({ score }) => Math.floor(score.points / 100))).toEqual([12, 13]);

  for (const player of [ana, bia]) ok(await player.send({ type: 'ready', round: 2 }));
  expect((await reach(ana, 'playing', 3)).players[1]).toMatchObject({
    wins: 1,
    score: { points: 0 },
  });
});

test('bots play to the end, through a restart', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { rounds: 1 });
  await room.command('add-bot', { level: 'hard' });
  await room.command('start');
  await room.host.until(({ players }) => players[0].rows.length > 0);
  await server.restart();
  const { players } = await reach(room.host, 'finished');
  expect(players[0]).toMatchObject({ bot: 'hard', result: { solved: true } });
});
