import { request } from '@letreiro/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SERVER_LIMITS } from '../src/limits/server-limits';
import { Thread } from '../src/platform/thread';
import { openSqliteStore } from '../src/store/sqlite/store';
import { playRoom } from './support/long-room';
import { ok, openRoom, reach } from './support/room';
import { scratchFolder, startTestServer } from './support/server';
import { call, resultOf, tally } from './support/wire';

const analysisOf = ({ url, code }, token, round) =>
  request(url, `rooms/${code}/analysis?round=${round}`, { token });

test('a seat gets the analysis of its own round after the reveal, also from an earlier match', async () => {
  const room = await openRoom(await startTestServer(), { words: ['corda', 'barão'], rounds: 1 });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  const refusal = async (token, round) => (await analysisOf(room, token, round)).error.code;
  await room.command('start');
  await Promise.all([reach(ana, 'playing'), reach(bia, 'playing')]);
  for (const word of ['cabra', 'piano', 'corda']) ok(await ana.guess(word));
  expect(await refusal(ana.token, 1)).toBe('wrong-phase');

  ok(await bia.guess('corda'));
  await reach(room.host, 'finished');
  await room.command('start');
  const { analysis } = ok(await analysisOf(room, ana.token, 1));
  expect(analysis).toMatchObject({ judged: true, rows: { length: 3 } });
  expect(analysis.rows[1].ignored).not.toEqual([]);
  expect(ok(await analysisOf(room, bia.token, 1)).analysis.rows).toHaveLength(1);
  expect(await refusal(ana.token, 2)).toBe('wrong-phase');
  expect(await refusal(ana.token, 'last')).toBe('bad-request');
  expect(await refusal(room.hostToken, 1)).toBe('forbidden');
});

test('an analysis is the same whichever words of the list are still to come', async () => {
  const server = await startTestServer();
  const withLater = async (later) => {
    const room = await openRoom(server, { kind: 'classroom', words: ['zorda', ...later] });
    const ana = await room.seat('Ana');
    await room.command('start');
    await reach(ana, 'playing');
    for (const word of ['korda', 'corda', 'zorda']) ok(await ana.guess(word));
    await reach(ana, 'results');
    return ok(await analysisOf(room, ana.token, 1)).analysis;
  };
  const analysis = await withLater(['korda', 'xorda']);
  expect(analysis.judged).toBe(true);
  expect(await withLater(['piano', 'xisto'])).toEqual(analysis);
});

test('a crowd that asks at once is told to wait, keeps its places, and lets another room by', async () => {
  const dataFolder = scratchFolder();
  const store = openSqliteStore(dataFolder);
  const crowd = await playRoom(store, { players: 300, rounds: 1 });
  const other = await playRoom(store, { players: 1, rounds: 1 });
  await store.close();
  const limits = { ...SERVER_LIMITS, analysisWaitMs: 0, requests: { burst: 1e6, perSecond: 0 } };
  const server = await startTestServer({ dataFolder, limits });
  // The solver's thread is held until all have asked.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { run } = Thread.prototype;
  const held = vi.spyOn(Thread.prototype, 'run').mockImplementation(async function (...given) {
    await released;
    return run.apply(this, given);
  });
  onTestFinished(() => held.mockRestore());
  const ask = ({ code }, token) =>
    call(server, `GET /api/v1/rooms/${code}/analysis?round=1`, { token });
  const askAll = () => Promise.all(crowd.tokens.map((token) => ask(crowd, token)));

  const waiting = [...(await askAll()), await ask(other, other.tokens[0])];
  expect(waiting).toMatchObject(Array(301).fill({ status: 503, error: { busy: true } }));
  release();
  await expect.poll(() => held.mock.settledResults[1]?.type).toBe('fulfilled');
  expect(resultOf(await ask(other, other.tokens[0]))).toBe('ok');
  await expect.poll(() => held.mock.settledResults[300]?.type).toBe('fulfilled');
  expect(tally(await askAll())).toEqual({ ok: 300 });
  expect(held).toHaveBeenCalledTimes(301);
});
