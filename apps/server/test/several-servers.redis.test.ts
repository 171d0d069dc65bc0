import { deleteRoom, request } from '@letreiro/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startRedis } from './support/redis';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

const DAY = 86_400_000;
let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

/** Two servers on one clock, and a room that was made on the first. */
async function twoServers(settings = { words: ['corda', 'barão'] }, store = redis) {
  const one = await startTestServer({ redis: store.url });
  const two = await startTestServer({ redis: store.url, now: one.now });
  const room = await openRoom(one, settings);
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia', { via: two.url })];
  return { one, two, room, ana, bia };
}

test('players on two servers see each other come, guess, react and go', async () => {
  const { two, room, ana, bia } = await twoServers();
  const reactions = [];
  ana.on('reaction', (reaction) => reactions.push(reaction));
  await room.watch(two.url);
  const everyoneHere = { away: [], hostAway: false, spectators: 1 };
  await expect
    .poll(() => [ana, bia].map(({ state }) => state.presence))
    .toEqual([everyoneHere, everyoneHere]);

  await room.command('start');
  await reach(bia, 'playing');
  ok(await bia.guess('cabra'));
  await ana.until(({ players }) => players[1].rows[0]?.[0] === 'caapc');
  ok(await bia.send({ type: 'react', reaction: 'clap' }));
  await expect.poll(() => reactions).toEqual([{ playerId: bia.playerId, reaction: 'clap' }]);
  await two.stop();
  await expect
    .poll(() => ana.state.presence)
    .toMatchObject({ away: [bia.playerId], spectators: 0 });
});

test('a deadline that two servers reach together ends the round once', async () => {
  const { one, room, ana, bia } = await twoServers({ rounds: 1, roundSeconds: 60 });
  await room.command('start');
  await reach(bia, 'playing');
  one.skip(60_000);
  await Promise.all([reach(ana, 'finished'), reach(bia, 'finished')]);
  const lines = await redis.send('LRANGE', `letreiro:room:{${room.code}}`, 0, -1);
  expect(lines.filter((line) => line.includes('"round-ended"'))).toHaveLength(1);
});

test('bots carry on when a server is lost', async () => {
  const { one, two, room, ana, bia } = await twoServers({ rounds: 1 });
  await room.command('add-bot', { level: 'hard' });
  await room.command('start');
  await Promise.all([reach(ana, 'playing'), reach(bia, 'playing')]);
  for (const player of [ana, bia]) ok(await player.send({ type: 'give-up', round: 1 }));
  await one.stop();
  const hurry = setInterval(() => one.skip(500), 100);
  onTestFinished(() => clearInterval(hurry));
  const { players } = await reach(await room.watch(two.url), 'finished');
  expect(players[2]).toMatchObject({ bot: 'hard', result: { solved: true } });
});

test('moving a seat and deleting a room reach the other server', async () => {
  const { one, two, room, bia } = await twoServers({ kind: 'classroom' });
  const { token } = await room.command('move-seat', { playerId: bia.playerId });
  await expect.poll(() => bia.state.closedBy).toBe('seat-moved');
  const moved = await connect({ url: two.url, code: room.code, token });
  expect(moved.state.view.me.playerId).toBe(bia.playerId);
  ok(await deleteRoom(one.url, room.code, room.hostToken));
  await expect.poll(() => moved.state.closedBy).toBe('room-not-found');
  expect(await redis.send('EXISTS', `letreiro:room:{${room.code}}`)).toBe(0);
});

test('servers asked at once deal the same daily word', async () => {
  const servers = await Promise.all([0, 1].map(() => startTestServer({ redis: redis.url })));
  const answers = await Promise.all(
    servers.map(async (server) => {
      const player = await (await openRoom(server, { kind: 'daily' })).seat('Ana');
      await player.until(({ me }) => me.play);
      ok(await player.send({ type: 'give-up', round: 1 }));
      return (await player.until(({ me }) => me.history[0])).me.history[0].answers;
    }),
  );
  expect(answers[0]).toHaveLength(1);
  expect(answers[1]).toEqual(answers[0]);
});

test.each([
  ['friends', {}, 30],
  ['classroom', { keepDays: 7 }, 7],
  ['solo', {}, 1],
])('a %s room with %o is kept %i days from its last event', async (kind, options, days) => {
  const room = await openRoom(await startTestServer({ redis: redis.url, ...options }), { kind });
  const key = `letreiro:room:{${room.code}}`;
  await redis.send('PEXPIRE', key, DAY / 2);
  await room.seat('Ana');
  expect((await redis.send('PTTL', key)) / DAY).toBeCloseTo(days, 2);
});

test('an outage is shown on idle pages, ends no round, and play resumes by itself', async () => {
  const own = await startRedis();
  onTestFinished(own.stop);
  const { one, room, ana, bia } = await twoServers({ words: ['corda'], roundSeconds: 600 }, own);
  const statuses = () => [ana.state.status, room.host.state.status, bia.state.status];
  await room.command('start');
  await reach(ana, 'playing');
  ok(await ana.guess('corda'));

  own.freeze();
  const created = await fetch(`${one.url}/api/v1/rooms`, { method: 'POST' });
  expect([created.status, (await created.json()).error.code]).toEqual([503, 'unavailable']);
  expect((await fetch(`${one.url}/readyz`)).status).toBe(503);
  await expect.poll(statuses).toEqual(Array(3).fill('unavailable'));
  // Longer than a seat counts as present, with no word of Bia reaching Ana's server.
  one.skip(60_000);
  await own.kill();
  await own.start();
  await expect.poll(statuses).toEqual(Array(3).fill('online'));
  expect(ok(await request(one.url, `rooms/${room.code}`)).phase).toBe('playing');
  expect(await bia.guess('cabra')).toMatchObject({ ok: true, row: 0 });
});

test('a full Redis refuses guesses until there is room again', async () => {
  const { room, bia } = await twoServers();
  await room.command('start');
  await reach(bia, 'playing');
  await redis.send('CONFIG', 'SET', 'maxmemory', 1);
  const guessed = bia.guess('cabra');
  await expect.poll(() => bia.state.status).toBe('unavailable');
  await redis.send('CONFIG', 'SET', 'maxmemory', 0);
  expect(await guessed).toMatchObject({ ok: true, row: 0 });
});

test('when Redis loses its last writes, every screen goes back to what it holds', async () => {
  const { room, ana, bia } = await twoServers();
  await room.command('start');
  await reach(bia, 'playing');
  ok(await bia.guess('cabra'));
  await ana.until(({ players }) => players[1].rows.length === 1);
  await redis.send('RPOP', `letreiro:room:{${room.code}}`);
  // The log is as long again as the second server remembers it.
  ok(await ana.guess('festa'));
  const view = await bia.until(({ players }) => players[0].rows.length === 1);
  expect(view.me.play.rows).toEqual([]);
  expect(ana.state.view.players).toEqual(view.players);
});

test('a server that is told to stop answers the guess under way, and is no longer ready', async () => {
  const { one, room, ana } = await twoServers();
  await room.command('start');
  await reach(ana, 'playing');
  await redis.send('CLIENT', 'PAUSE', 60_000, 'WRITE');
  onTestFinished(() => redis.send('CLIENT', 'UNPAUSE'));
  const guessed = ana.guess('cabra');
  await expect.poll(() => redis.send('CLIENT', 'LIST')).toMatch(/flags=b.*argv-mem=\d{3}/);
  const stopped = one.stop();
  expect((await fetch(`${one.url}/readyz`)).status).toBe(503);
  await redis.send('CLIENT', 'UNPAUSE');
  await stopped;
  expect(await guessed).toMatchObject({ ok: true, row: 0 });
  await expect.poll(() => ana.state.status).toBe('reconnecting');
});

test('a server that missed a hint asks the store before it refuses', async () => {
  const { room, bia } = await twoServers();
  await redis.send('ACL', 'SETUSER', 'default', '-spublish');
  onTestFinished(() => redis.send('ACL', 'SETUSER', 'default', '+spublish'));
  await room.command('start');
  await reach(room.host, 'playing');
  expect(await bia.send({ type: 'guess', round: 1, word: 'cabra' })).toMatchObject({ ok: true });
});
