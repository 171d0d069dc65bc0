import { previewRoom } from '@letreiro/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SETTLING_MS, SteadyClock } from '../src/platform/clock';
import { DAY_MS, HOUR_MS } from '../src/platform/time';
import { bytesUnder, keptLog } from './support/files';
import { openClub, totals } from './support/club';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

/** A server on the computer's own clock, which the test sets. Its clients run on that computer too. */
async function onLaptop() {
  const [wall, awake] = [Date.now, performance.now.bind(performance)];
  let [error, passed] = [0, 0];
  const trueNow = () => wall() + passed;
  vi.spyOn(Date, 'now').mockImplementation(() => trueNow() + error);
  vi.spyOn(performance, 'now').mockImplementation(() => awake() + passed);
  onTestFinished(() => void vi.restoreAllMocks());
  const { lines, options } = keptLog();
  const server = await startTestServer({ ...options, now: undefined });
  const logged = (text) => expect.poll(() => lines.join()).toContain(text);
  return {
    server,
    trueNow,
    logged,
    pass: (ms) => void (passed += ms),
    setOffBy: (ms) => void (error = ms),
  };
}

const isNear = (time, expected) => Math.abs(time - expected) < 60_000;
const phaseOf = async ({ url }, { code }) => ok(await previewRoom(url, code)).phase;

async function race(server, settings = {}) {
  const room = await openRoom(server, { words: ['corda'], roundSeconds: 600, ...settings });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  return { room, ana, bia };
}

test.each([
  ['while it runs', SETTLING_MS, () => undefined],
  ['just after its start', 0, () => undefined],
  ['while it is stopped', 0, (server) => server.restart()],
])('set back an hour %s, a countdown ends and the first solver wins', async (_, upMs, between) => {
  const { server, setOffBy, pass } = await onLaptop();
  pass(upMs);
  const { room, ana, bia } = await race(server);
  const counting = await race(server, { countdownSeconds: 2 });
  await reach(ana, 'playing');
  pass(500);
  ok(await ana.guess('corda'));
  setOffBy(-HOUR_MS);
  await between(server);
  await room.watch();
  pass(500);
  ok(await bia.guess('corda'));
  await reach(counting.ana, 'playing');
  const { players } = await reach(room.host, 'finished');
  expect(players[1].score.timeMs).toBeGreaterThan(players[0].score.timeMs);
  await expect.poll(() => isNear(room.host.now(), Date.now() + HOUR_MS)).toBe(true);
});

test('set forward 40 days and back, nothing ends, closes, expires or stays ahead', async () => {
  const { server, setOffBy, pass, trueNow, logged } = await onLaptop();
  const closesAt = trueNow() + 7 * DAY_MS;
  const homework = await openRoom(server, { kind: 'homework', words: ['corda'], closesAt });
  pass(SETTLING_MS);
  const { room, ana } = await race(server);
  await reach(ana, 'playing');
  setOffBy(40 * DAY_MS);
  await logged('clock has jumped');
  ok(await ana.guess('cabra'));
  const caio = await homework.seat('Caio');
  await expect.poll(() => isNear(ana.now(), trueNow())).toBe(true);
  setOffBy(0);

  await server.restart();
  expect([await phaseOf(server, room), await phaseOf(server, homework)]).toEqual([
    'playing',
    'playing',
  ]);
  ok(await caio.send({ type: 'next-word', round: 1 }));
  expect(isNear((await room.watch()).now(), trueNow())).toBe(true);
});

test('a server that starts 40 days ahead erases nothing until the clock has stood', async () => {
  const { server, setOffBy, pass } = await onLaptop();
  const room = await openRoom(server);
  await room.seat('Zuleica');
  setOffBy(40 * DAY_MS);
  await server.restart();
  setOffBy(0);
  await server.restart();
  expect(await phaseOf(server, room)).toBe('lobby');

  // To the server, this looks like the end of a run whose clock was behind, which costs a room nothing.
  setOffBy(40 * DAY_MS);
  await server.restart();
  setOffBy(80 * DAY_MS);
  await server.restart();
  pass(SETTLING_MS);
  await expect.poll(() => bytesUnder(server.dataFolder)).not.toContain('Zuleica');
});

test('started 40 days ahead and put right, it has its homework back at once', async () => {
  const { server, setOffBy, trueNow } = await onLaptop();
  const closesAt = trueNow() + 7 * DAY_MS;
  const homework = await openRoom(server, { kind: 'homework', words: ['corda'], closesAt });
  homework.host.close();
  setOffBy(40 * DAY_MS);
  await server.restart();
  setOffBy(0);
  const caio = await homework.seat('Caio');
  ok(await caio.send({ type: 'next-word', round: 1 }));
  expect(isNear(caio.now(), trueNow())).toBe(true);
});

test('a leap that is undone is undone at once, and keeps no later room for longer', async () => {
  const { server, setOffBy, pass, trueNow, logged } = await onLaptop();
  setOffBy(40 * DAY_MS);
  await logged('clock has jumped');
  pass(SETTLING_MS);
  await logged('now follows');
  setOffBy(0);
  const room = await openRoom(server);
  expect(isNear(room.host.now(), trueNow())).toBe(true);
  await server.stop();
  pass(31 * DAY_MS);
  await server.restart();
  expect(await previewRoom(server.url, room.code)).toHaveProperty('error.code', 'room-not-found');
});

test('what was done while a flat battery had the clock years behind is still kept', async () => {
  const { server, setOffBy, pass } = await onLaptop();
  await server.stop();
  setOffBy(-4000 * DAY_MS);
  await server.restart();
  const [club, room] = [await openClub(server, ['Ana']), await openRoom(server)];
  room.host.close();
  await server.stop();
  setOffBy(0);
  pass(DAY_MS);
  await server.restart();
  expect(await totals(club)).toEqual({ Ana: null });
  expect(await phaseOf(server, room)).toBe('lobby');

  await server.stop();
  pass(31 * DAY_MS);
  await server.restart();
  expect(await previewRoom(server.url, room.code)).toHaveProperty('error.code', 'room-not-found');
});

test('a clock that is put right is followed, and costs no round and no room', async () => {
  const { server, setOffBy, pass, trueNow, logged } = await onLaptop();
  setOffBy(-400 * DAY_MS);
  await server.restart();
  const lobby = await openRoom(server);
  setOffBy(0);
  await logged('clock has jumped');
  pass(SETTLING_MS - 30_000);
  const { room, ana, bia } = await race(server);
  await reach(ana, 'playing');
  const timed = { kind: 'challenge', words: ['corda', 'barco'], roundSeconds: 600 };
  const caio = await (await openRoom(server, timed)).seat('Caio');
  ok(await caio.send({ type: 'next-word', round: 1 }));
  pass(30_000);
  await logged('now follows');
  await expect.poll(() => isNear(lobby.host.now(), trueNow())).toBe(true);

  for (const player of [ana, bia, caio]) ok(await player.guess('corda'));
  const { players } = await reach(room.host, 'finished');
  expect(players[0].score.timeMs).toBeLessThan(600_000);
  await expect.poll(() => isNear(ana.now(), trueNow())).toBe(true);
  await server.restart();
  expect((await connect({ url: server.url, code: lobby.code })).state.status).toBe('online');
});

test('a laptop that has slept has not jumped', () => {
  const time = { wall: 1e12, awake: 0, sinceBoot: 0 };
  const { lines, logger } = keptLog();
  const clock = new SteadyClock(logger, {
    wall: () => time.wall,
    awake: () => time.awake,
    sinceBoot: () => time.sinceBoot,
  });
  onTestFinished(() => clock.stop());
  time.wall += DAY_MS;
  time.sinceBoot += DAY_MS;
  expect([clock.now(), lines]).toEqual([time.wall, []]);
});
