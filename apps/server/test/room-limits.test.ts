import { LIMITS } from '@letreiro/core';
import { describe, expect, test } from 'vitest';
import { SERVER_LIMITS } from '../src/limits/server-limits';
import { startTestServer } from './support/server';
import { bareRoom, call, dial, resultOf, stoppedClock, tally, times } from './support/wire';

const { commands, hostCommands, reactions, shownReactions, snapshots, requests } = SERVER_LIMITS;
const REFUSED_GUESS = { type: 'guess', round: 1, word: 'corda' };
const longList = (count) => Array.from({ length: count }, () => ({ word: 'corda' }));

async function setUp(settings = {}, limits = {}) {
  const clock = stoppedClock();
  const server = await startTestServer({ now: clock.now, limits: { ...SERVER_LIMITS, ...limits } });
  return { clock, server, room: await bareRoom(server, settings) };
}

describe('sizes', () => {
  test('the longest list with the longest clues fits in a body and in a message', async () => {
    const { server, room } = await setUp();
    const clue = '🦋'.repeat(LIMITS.clueLength);
    const words = Array(LIMITS.listWords).fill({ word: 'ã'.repeat(LIMITS.longestWord), clue });
    expect((await call(server, 'POST /api/v1/rooms', { body: { words } })).status).toBe(201);
    const host = await room.host();
    const acks = await times(20, () => host.send({ type: 'configure', settings: { words } }));
    expect(tally(acks)).toEqual({ ok: 20 });
  });

  test('a larger body gets too-large', async () => {
    const { server, room } = await setUp();
    const body = { name: 'a'.repeat(LIMITS.messageBytes) };
    for (const path of ['rooms', `rooms/${room.code}/seats`]) {
      const reply = await call(server, `POST /api/v1/${path}`, { body });
      expect(reply).toMatchObject({ status: 413, error: { code: 'too-large' } });
    }
  });

  test.each(['websocket', 'polling'])('a larger message ends its %s link alone', async (name) => {
    const { room } = await setUp();
    const [ana, bia] = [await room.enter('Ana', { transports: [name] }), await room.enter('Bia')];
    ana.socket.emit('command', 'a'.repeat(LIMITS.messageBytes));
    await ana.next('disconnect');
    expect(await bia.send({ type: 'watch', watching: true })).toEqual({ ok: true });
  });
});

describe('commands', () => {
  test("a seat's tabs share one allowance, which refills and costs other seats nothing", async () => {
    const { clock, server, room } = await setUp();
    const [ana, bia] = [await room.enter('Ana'), await room.enter('Bia')];
    const acks = await times(commands.burst + 5, () => ana.send(REFUSED_GUESS));
    expect(tally(acks)).toEqual({ 'round-closed': commands.burst, 'rate-limited': 5 });

    const tab = await dial(server, { code: room.code, token: ana.token });
    expect(resultOf(await tab.send(REFUSED_GUESS))).toBe('rate-limited');
    expect(resultOf(await bia.send(REFUSED_GUESS))).toBe('round-closed');
    clock.ms += 1000;
    const later = await times(commands.perSecond + 1, () => tab.send(REFUSED_GUESS));
    expect(tally(later)).toEqual({ 'round-closed': commands.perSecond, 'rate-limited': 1 });
  });

  test('a script that plays 100 rounds in no time at all is never limited', async () => {
    const { server, room } = await setUp({ kind: 'solo', words: longList(50), rounds: 50 });
    const ana = await room.enter('Ana');
    const host = await dial(server, room);
    const acks = [];
    for (let round = 1; round <= 100; round++) {
      acks.push(await host.send({ type: round % 50 === 1 ? 'start' : 'next', round: round - 1 }));
      for (const word of ['cabra', 'piano', 'corda']) {
        acks.push(await ana.send({ type: 'guess', round, word }));
      }
    }
    expect(tally(acks)).toEqual({ ok: 400 });
  });

  test('a guess that is sent again and again is not free', async () => {
    const { room } = await setUp({ words: longList(1) });
    const ana = await room.enter('Ana');
    await (await room.host()).send({ type: 'start' });
    const again = () => ana.send({ id: 'same', type: 'guess', round: 1, word: 'piano' });
    await again();
    expect(tally(await times(commands.burst + 1, again))['rate-limited']).toBe(1);
  });

  test('a host admits and moves 300 pupils at once, and has a limit too', async () => {
    const { room } = await setUp({ kind: 'classroom', teams: 2, maxPlayers: 1000 });
    const host = await room.host();
    await room.seat();
    await host.send({ type: 'start' });
    const pupils = await times(300, (index) => room.seat(`Aluno ${index}`));
    for (const type of ['admit', 'set-team', 'move-seat']) {
      const acks = pupils.map(({ playerId }) => host.send({ type, playerId, team: 1 }));
      expect(tally(await Promise.all(acks))).toEqual({ ok: 300 });
    }
    const more = await times(hostCommands.burst, () => host.send({ type: 'next', round: 9 }));
    expect(tally(more)['rate-limited']).toBe(900);
  });

  test('a long list counts as many commands', async () => {
    const { room } = await setUp();
    const host = await room.host();
    const settings = { words: longList(500) };
    const acks = await times(45, () => host.send({ type: 'configure', settings }));
    expect(tally(acks)).toEqual({ ok: 39, 'rate-limited': 6 });
  });

  test('asking for the time counts as a command', async () => {
    const { server, room } = await setUp();
    const spectator = await dial(server, { code: room.code });
    let answers = 0;
    await times(commands.burst + 5, () => spectator.socket.emit('time', () => answers++));
    expect(resultOf(await spectator.send(REFUSED_GUESS))).toBe('rate-limited');
    expect(answers).toBe(commands.burst);
  });

  test('a seat that keeps asking for snapshots is sent away until it may have one', async () => {
    const { clock, server, room } = await setUp();
    const ana = await room.enter('Ana');
    for (let count = 1; count < snapshots.burst; count++) await ana.look();
    ana.socket.emit('resync');
    expect(await ana.next('disconnect')).toBe('transport close');
    const auth = { code: room.code, token: ana.token };
    expect(resultOf(await dial(server, auth))).toBe('rate-limited');
    clock.ms += 1000;
    expect(resultOf(await dial(server, auth))).toBe('ok');
  });

  test('a flood of anything ends the connection', async () => {
    const { room } = await setUp();
    const ana = await room.enter('Ana');
    await times(40, () => ana.socket.emit('unknown', 'a'.repeat(500_000)));
    expect(await ana.next('disconnect')).toMatch(/transport/);
  });

  test('reactions are limited per seat, and a room shows only so many', async () => {
    const { server, room } = await setUp();
    const spectator = await dial(server, { code: room.code });
    let shown = 0;
    spectator.socket.on('reaction', () => shown++);
    const clap = { type: 'react', reaction: 'clap' };
    expect(tally(await times(50, () => spectator.send(clap)))).toEqual({ forbidden: 50 });
    for (const name of ['Ana', 'Bia', 'Caio']) {
      const player = await room.enter(name);
      const acks = await times(reactions.burst + 1, () => player.send(clap));
      expect(tally(acks)).toEqual({ ok: 20, 'rate-limited': 1 });
    }
    await spectator.look();
    expect(shown).toBe(shownReactions.burst);
  });
});

describe('places', () => {
  test('a seat has only so many connections, even if they come at once', async () => {
    const { server, room } = await setUp();
    const auth = { code: room.code, token: (await room.seat()).token };
    const tabs = await times(SERVER_LIMITS.connectionsPerSeat + 3, () => dial(server, auth));
    expect(tally(tabs)).toEqual({ ok: SERVER_LIMITS.connectionsPerSeat, 'rate-limited': 3 });
    tabs.find(({ snapshot }) => snapshot).socket.close();
    await expect.poll(async () => resultOf(await dial(server, auth))).toBe('ok');
    expect(resultOf(await dial(server, auth))).toBe('rate-limited');
  });

  test('a room full of spectators still lets its players and host in', async () => {
    const { server, room } = await setUp({}, { spectators: 5 });
    const watch = () => dial(server, { code: room.code });
    const spectators = await times(8, watch);
    expect(tally(spectators)).toEqual({ ok: 5, 'room-full': 3 });
    expect(tally([await room.enter('Ana'), await room.host()])).toEqual({ ok: 2 });
    spectators.find(({ snapshot }) => snapshot).socket.close();
    await expect.poll(async () => resultOf(await watch())).toBe('ok');
  });

  test("spectators' arrivals and resyncs are limited together", async () => {
    const { server, room } = await setUp({}, { spectatorArrivals: { burst: 2, perSecond: 1 } });
    await (await dial(server, { code: room.code })).look();
    expect(resultOf(await dial(server, { code: room.code }))).toBe('rate-limited');
  });

  test('requests with a token are limited per token', async () => {
    const { server, room } = await setUp();
    const get = (path, token) => call(server, `GET /api/v1/rooms/${room.code}/${path}`, { token });
    const reports = await times(requests.burst + 1, () => get('report.json', room.hostToken));
    expect(tally(reports)).toEqual({ ok: requests.burst, 'rate-limited': 1 });
    const { token } = await room.seat();
    const analyses = await times(requests.burst + 1, () => get('analysis?round=1', token));
    expect(tally(analyses)).toEqual({ 'wrong-phase': requests.burst, 'rate-limited': 1 });
  });
});

test('a log past its cap takes no new match, then no changes, and keeps its report', async () => {
  const { clock, server, room } = await setUp();
  const [host, ana] = [await room.host(), await room.enter('Ana')];
  const fill = async (lists) => {
    for (let count = 0; count < lists; count++) {
      clock.ms += 1100;
      const words = longList(500).map(({ word }) => ({ word, clue: String(clock.ms) }));
      const settings = { words, rounds: 1 };
      expect(await host.send({ type: 'configure', settings })).toEqual({ ok: true });
    }
  };
  const play = async (round) => [
    await host.send({ type: 'start' }),
    await ana.send({ type: 'guess', round, word: 'corda' }),
  ];
  const lists = Math.floor(LIMITS.roomEvents / 501);
  await fill(lists);
  expect(tally(await play(1))).toEqual({ ok: 2 });
  await fill(1);
  expect(resultOf(await host.send({ type: 'start' }))).toBe('room-exhausted');
  await fill(lists + 1);
  expect(resultOf(await host.send({ type: 'lock', locked: true }))).toBe('room-exhausted');
  const token = room.hostToken;
  const report = await call(server, `GET /api/v1/rooms/${room.code}/report.json`, { token });
  expect(report.matches).toBe(1);
});

test('a clock with a month on it does not make the server spin', async ({ onTestFinished }) => {
  const warnings = [];
  const note = ({ name }) => warnings.push(name);
  process.on('warning', note);
  onTestFinished(() => void process.off('warning', note));
  const { room } = await setUp();
  const host = await room.host();
  await room.seat();
  await host.send({ type: 'start' });
  const added = await times(1500, () => host.send({ type: 'add-time', round: 1, seconds: 1800 }));
  expect(tally(added)).toEqual({ ok: 1500 });
  await host.look();
  expect(warnings).not.toContain('TimeoutOverflowWarning');
});
