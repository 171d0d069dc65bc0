import { createRoom, takeSeat } from '@letreiro/client';
import { expect, it } from 'vitest';
import { connect, ok, openRoom } from './support/room';
import { startTestServer } from './support/server';

const DAY_MS = 86_400_000;

it('keeps homework over a restart and a long silence, and closes it with nobody connected', async () => {
  const server = await startTestServer({ keepDays: 7 });
  const closesAt = server.now() + 20 * DAY_MS;
  const words = ['corda', 'termo', 'porta'];
  const room = await openRoom(server, { kind: 'homework', words, closesAt });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  ok(await ana.send({ type: 'next-word', round: 1 }));
  ok(await ana.send({ type: 'guess', round: 1, word: 'cabra' }));
  for (const connection of [ana, bia, room.host]) connection.close();

  server.skip(15 * DAY_MS);
  await server.restart();
  const elsewhere = await connect({ url: server.url, code: room.code, token: ana.token });
  expect(elsewhere.state).toMatchObject({
    view: { players: [], me: { play: { round: 1, rows: [{ word: 'cabra' }], result: null } } },
    presence: { away: [] },
  });
  ok(await elsewhere.guess('corda'));
  ok(await elsewhere.send({ type: 'next-word', round: 2 }));
  elsewhere.close();

  server.skip(8 * DAY_MS);
  await server.restart();
  const headers = { Authorization: `Bearer ${room.hostToken}` };
  const reply = await fetch(`${server.url}/api/v1/rooms/${room.code}/report.json`, { headers });
  const report = await reply.json();
  expect(report).toMatchObject({
    duration: { hours: 20 * 24 },
    players: [{ name: 'Ana', rank: 1, plays: [{ solved: true }, { solved: false }] }],
  });
  // The fortnight between Ana's two guesses is a break, in the word's figures as in hers.
  expect(report.words[0].meanTimeMs).toBe(report.players[0].plays[0].timeMs);
  expect((await takeSeat(server.url, room.code, { name: 'Caio' })).error.code).toBe('round-closed');
});

it('refuses a closing time that has passed, such as one given in seconds', async () => {
  const server = await startTestServer();
  const closesAt = Math.round(server.now() / 1000) + 3600;
  const created = await createRoom(server.url, { kind: 'homework', closesAt });
  expect(created.error).toMatchObject({ code: 'bad-settings', conflict: 'bad-closing-time' });
});
