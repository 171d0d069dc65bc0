import { request } from '@letreiro/client';
import { expect, test } from 'vitest';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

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
