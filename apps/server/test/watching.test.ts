import { chancesOf, markGuess, toKey } from '@letreiro/client';
import { bandOf } from '@letreiro/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answerKeys } from '../../../packages/solver/test/rounds';
import { Rooms } from '../src/rooms/rooms';
import { SolverThreads } from '../src/solver/solver-threads';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';
import { dial, resultOf, tally, times } from './support/wire';

async function started(settings) {
  const server = await startTestServer();
  const room = await openRoom(server, settings);
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  await Promise.all([reach(ana, 'playing'), reach(bia, 'playing')]);
  const watch = (options) => connect({ url: server.url, code: room.code, ...options });
  return { server, room, ana, bia, watch };
}

function spyOn(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('words are counted once someone watches, and the bands follow each guess', async () => {
  const counts = spyOn(SolverThreads.prototype, 'countWords');
  const { room, ana, bia, watch } = await started({ spectatorsSee: 'odds' });
  room.host.close();
  const early = await watch({ sees: 'colours' });
  // No answer is a plural, so neither guess ends the round.
  const rows = [ok(await ana.guess('casas'))];
  await early.until(({ players }) => players[0].rows.length === 1);
  await expect.poll(() => bia.state.presence.spectators).toBe(1);
  expect(counts).not.toHaveBeenCalled();

  const spectator = await watch();
  rows.push(ok(await ana.guess('tipos')));
  const view = await spectator.until(({ glimpses }) => glimpses[ana.playerId]?.left.length === 2);
  const fits = (key, some) =>
    some.every(({ word, marks }) => markGuess(toKey(word, 'pt-BR'), key) === marks[0]);
  const left = [1, 2].map((count) => [
    bandOf(answerKeys('pt-BR').filter((key) => fits(key, rows.slice(0, count))).length),
  ]);
  expect(view.glimpses).toEqual({ [ana.playerId]: { round: 1, left } });
  expect([...chancesOf(view).keys()]).toEqual([ana.playerId, bia.playerId]);
  expect((await watch()).state.view.glimpses).toEqual(view.glimpses);
  for (const other of [ana, bia, early]) expect(other.state.view.glimpses ?? {}).toEqual({});
});

test('letters reach spectators and a friend who has solved, and no stream or other player', async () => {
  const { server, room, ana, bia, watch } = await started({
    spectatorsSee: 'letters',
    words: ['corda', 'barão'],
  });
  const caio = await room.seat('Caio');
  const spectator = await watch();
  const heard = [];
  const kept = [
    { sees: 'odds' },
    { sees: 'odds', hostToken: room.hostToken },
    { token: caio.token },
  ];
  const lines = await Promise.all(kept.map((auth) => dial(server, { code: room.code, ...auth })));
  for (const { socket } of lines) socket.onAny((...message) => heard.push(message));

  ok(await bia.guess('cabra'));
  ok(await ana.guess('corda'));
  const spelt = (count) => (view) => view.glimpses?.[bia.playerId]?.words.length === count;
  await ana.until(spelt(1));
  ok(await bia.guess('termo'));
  for (const viewer of [ana, spectator]) {
    const { glimpses } = await viewer.until(spelt(2));
    expect(glimpses[bia.playerId].words).toEqual(['cabra', 'termo']);
  }
  heard.push(await Promise.all(lines.map((line) => line.look())));
  expect(JSON.stringify(heard)).toContain('caapc');
  expect(JSON.stringify(heard)).not.toMatch(/cabra|termo|corda/);
});

test('the crowd picks and cheers, each spectator counts once, and nothing is stored', async () => {
  const reads = spyOn(Rooms.prototype, 'open');
  const { server, room, ana, bia, watch } = await started({ words: ['corda', 'barão'] });
  const lastEntry = () => reads.mock.contexts[0].last(room.code);
  const before = await lastEntry();
  const pick = (who, { playerId }, round = 1) => who.send({ type: 'pick', round, playerId });
  const cheers = [];
  ana.on('cheers', ({ fire }) => cheers.push(fire));

  const fans = await times(40, () => dial(server, { code: room.code }));
  expect(tally(await times(40, (n) => pick(fans[n], n < 30 ? ana : bia)))).toEqual({ ok: 40 });
  await times(40, (n) => fans[n].send({ type: 'cheer', reaction: 'fire' }));
  ok(await pick(await watch({ spectatorId: 'fickle' }), ana));
  const fickle = await watch({ spectatorId: 'fickle' });
  ok(await pick(fickle, bia));
  expect(resultOf(await pick(fickle, { playerId: 'nobody' }))).toBe('unknown-player');
  expect(resultOf(await pick(fickle, ana, 2))).toBe('round-closed');
  const picks = { [ana.playerId]: 30, [bia.playerId]: 11 };
  for (const screen of [fickle, room.host]) {
    await expect.poll(() => screen.state.view.crowd).toEqual({ round: 1, picks, winners: {} });
  }
  await expect.poll(() => cheers.reduce((a, b) => a + b, 0)).toBe(40);
  expect(ana.state.view.crowd).toBeUndefined();
  expect(await lastEntry()).toEqual(before);

  ok(await bia.guess('corda'));
  expect(resultOf(await pick(fickle, ana))).toBe('round-closed');
  await room.command('end');
  await fickle.until(({ crowd }) => crowd.winners[1]);
  expect((await watch()).state.view.crowd).toEqual({
    round: 1,
    picks,
    winners: { 1: [bia.playerId] },
  });

  await room.command('next');
  await fickle.until(({ crowd }) => crowd.round === 2 && Object.keys(crowd.picks).length === 0);
  await room.command('allow-crowd', { allowed: false });
  expect(resultOf(await pick(fickle, ana, 2))).toBe('forbidden');
  await fickle.until(({ room }) => !room.crowd);
});
