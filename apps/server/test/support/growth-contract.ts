import * as api from '@letreiro/client';
import { expect, test, vi } from 'vitest';
import { History } from '../../src/journal/history';
import { SERVER_LIMITS } from '../../src/limits/server-limits';
import { EMPTY } from '../../src/store/log';
import { playRoom } from './long-room';
import { ok } from './room';
import { startTestServer } from './server';
import { answerOf } from './stored-room';
import { bareRoom, call, dial, resultOf } from './wire';

const HOME = { 'x-forwarded-for': '192.0.2.2' };
/** About 110 kB. */
const longList = (letter = 'x') =>
  Array.from({ length: 500 }, (_, index) => ({
    word: answerOf(index),
    clue: `${index} `.padEnd(200, letter),
  }));
const post = (server, route, body, more) =>
  call(server, `POST /api/v1/${route}`, { body, ...more });

/** What is new, and must be refused first. */
const NEW_THINGS = {
  rooms: {},
  clubs: { kind: 'friends', name: 'Sexta', members: [] },
  desks: undefined,
  'shared-lists': { name: 'Bichos', entries: [{ word: 'gato' }] },
};

async function expectNothingNew(server) {
  for (const [route, body] of Object.entries(NEW_THINGS)) {
    expect(await post(server, route, body), route).toMatchObject({
      status: 507,
      error: { code: 'no-space' },
    });
  }
}

/** How rooms grow, on every store. `newPlace` gives a server's `options` for an empty one, and `open`. */
export function growthContract(newPlace) {
  async function withStore(open, work) {
    const store = await open();
    return work(store).finally(() => store.close());
  }

  test('a room stores only what changes, and opens as it was', async () => {
    const { options, open } = await newPlace();
    const server = await startTestServer(options);
    const words = longList();
    const room = await bareRoom(server, { kind: 'classroom', words, rounds: 50 });
    const [host, ana] = [await room.host(), await room.enter('Ana')];
    const send = async (type, details) => ok(await host.send({ type, ...details }));
    const { version } = await host.look();
    await send('configure', { settings: { words, rounds: 50 } });
    await send('lock', { locked: false });
    await send('rename', { playerId: ana.playerId, name: 'Ana' });
    ok(await ana.send({ type: 'watch', watching: false }));
    expect((await host.look()).version).toBe(version);

    const edited = words.toSpliced(7, 2, { word: 'corda', clue: 'Amarra' });
    await send('configure', { settings: { words: edited, rounds: 50 } });
    for (let round = 1; round <= 10; round++) {
      await send('configure', { settings: { label: `Aula ${round}` } });
      await send('start');
      if (round < 10) await send('finish', { round });
    }
    const before = await host.look();
    expect(before.host.teacher.list).toEqual(edited);
    expect(before.room.prompt.clues).toEqual([edited[9].clue]);
    await server.restart();
    const { snapshot } = await room.host();
    expect([snapshot.room, snapshot.host]).toEqual([before.room, before.host]);

    await server.stop();
    const [created, ...rest] = await withStore(open, (s) => s.log('room').read(room.code, EMPTY));
    expect(rest.map(({ body }) => body).join().length).toBeLessThan(created.body.length / 2);
  });

  test('a room of many matches opens without reading them, and still has each', async () => {
    const { options, open } = await newPlace();
    const shape = { kind: 'friends', players: 4, rounds: 2, matches: 12 };
    const played = await withStore(open, (store) => playRoom(store, shape));
    const { code, hostToken, replayIds, tokens } = played;
    const server = await startTestServer(options);
    const get = (route, token) => call(server, `GET /api/v1/${route}`, { token });
    const folded = vi.spyOn(History.prototype, 'add');
    expect(await get(`rooms/${code}`)).toMatchObject({ phase: 'finished', players: 4 });
    expect((await get(`rooms/${code}/replays`)).replays).toHaveLength(12);
    expect(folded).not.toHaveBeenCalled();
    folded.mockRestore();

    const [report, { analysis }, replay, story] = await Promise.all([
      get(`rooms/${code}/report.json?match=2`, hostToken),
      api.request(server.url, `rooms/${code}/analysis?round=3`, { token: tokens[1] }),
      get(`replays/${replayIds[1]}`),
      get(`replays/${replayIds[1]}/story`),
    ]);
    expect(report).toMatchObject({ match: 2, matches: 12, players: Array(4).fill({ solved: 2 }) });
    expect(analysis.rows).toHaveLength(4);
    expect(replay.start.room.match).toBe(2);
    expect(story.rounds.map(({ round }) => round)).toEqual([3, 4]);
  });

  test('a club gets the results of a room that was opened from its checkpoint', async () => {
    const server = await startTestServer((await newPlace()).options);
    const { url } = server;
    const words = longList().slice(0, 200);
    const room = await bareRoom(server, { words, rounds: 1, anyGuess: true });
    const [ana, bia] = [await room.enter('Ana'), await room.enter('Bia')];
    const { id, memberKey } = ok(await api.keepPlaying(url, room.code, ana.token, 'Sexta'));
    async function playMatches(from, to) {
      const lines = await Promise.all([
        room.host(),
        ...[ana, bia].map(({ token }) => dial(server, { code: room.code, token })),
      ]);
      const [host, ...players] = lines;
      for (let round = from; round <= to; round++) {
        ok(await host.send({ type: 'start' }));
        for (const player of players) ok(await player.send({ type: 'give-up', round }));
      }
      // Enough log for a checkpoint to be worth writing.
      for (const letter of 'yz')
        ok(
          await host.send({ type: 'configure', settings: { words: longList(letter), rounds: 1 } }),
        );
      ok(await host.send({ type: 'configure', settings: { words, rounds: 1 } }));
    }
    await playMatches(1, 3);
    await server.restart();
    await playMatches(4, 4);
    const { standings } = ok(await api.readFriends({ url, id, token: memberKey }));
    expect(standings).toMatchObject([{ played: 4 }, { played: 4 }]);
  });

  test('an address that has stored its fill can finish its match, and harms no other', async () => {
    const limits = { ...SERVER_LIMITS, bytesPerDay: 100_000 };
    const server = await startTestServer({ ...(await newPlace()).options, trustProxy: 1, limits });
    const [room, other] = [await bareRoom(server, { anyGuess: true }), await bareRoom(server)];
    const [host, ana, editor] = [await room.host(), await room.enter('Ana'), await other.host()];
    ok(await host.send({ type: 'start' }));
    const configure = (words) => editor.send({ type: 'configure', settings: { words } });
    ok(await configure(longList()));

    expect(resultOf(await configure(longList('y')))).toBe('no-space');
    expect(resultOf(await room.seat('Bia'))).toBe('no-space');
    await expectNothingNew(server);
    ok(await ana.send({ type: 'guess', round: 1, word: 'xxxxx' }));
    ok(await host.send({ type: 'finish', round: 1 }));
    expect(resultOf(await host.send({ type: 'start' }))).toBe('no-space');
    const fromHome = await post(
      server,
      `rooms/${room.code}/seats`,
      { name: 'Bia' },
      { headers: HOME },
    );
    expect(fromHome.status).toBe(201);
    ok(await api.deleteRoom(server.url, other.code, other.hostToken));
  });

  test('seats, members, desks and commands are charged, each to whoever sent them', async () => {
    const limits = { ...SERVER_LIMITS, bytesPerDay: 1500 };
    const server = await startTestServer({ ...(await newPlace()).options, trustProxy: 1, limits });
    let addresses = 0;
    const fresh = () => ({ 'x-forwarded-for': `192.0.2.${++addresses}` });
    const make = (route) => post(server, route, NEW_THINGS[route], { headers: fresh() });
    const [room, club, desk] = [await make('rooms'), await make('clubs'), await make('desks')];
    const extraHeaders = fresh();
    const host = await dial(
      server,
      { code: room.code, hostToken: room.hostToken },
      { extraHeaders },
    );
    let version;
    const ways = {
      seat: (n, headers) =>
        post(server, `rooms/${room.code}/seats`, { name: `Ana ${n}` }, { headers }),
      member: (n, headers) =>
        post(server, `clubs/${club.id}/members`, { name: `Ana ${n}` }, { headers }),
      change: (n, headers) =>
        post(
          server,
          `clubs/${club.id}/changes`,
          { type: 'rename-club', name: `Sexta ${n}` },
          { headers, token: club.ownerToken },
        ),
      async sync(n, headers) {
        const body = { since: version, items: [{ name: `item ${n}`, value: '1' }] };
        const synced = await post(server, 'desk/sync', body, { headers, token: desk.key });
        version = synced.version ?? version;
        return synced;
      },
      command: (n) => host.send({ type: 'lock', locked: n % 2 === 0 }),
      ...Object.fromEntries(
        Object.entries(NEW_THINGS).map(([route, body]) => [
          route,
          (n, headers) =>
            post(server, route, body?.entries ? { ...body, name: `${n}` } : body, { headers }),
        ]),
      ),
    };
    for (const [name, store] of Object.entries(ways)) {
      const headers = fresh();
      const results = [];
      for (let n = 0; n < 20 && !results.includes('no-space'); n++)
        results.push(resultOf(await store(n, headers)));
      expect([...new Set(results)], name).toEqual(['ok', 'no-space']);
    }
  });

  test('a store near its limit takes nothing new, plays on, and recovers with a deletion', async () => {
    const { options, open } = await newPlace();
    const { used } = await withStore(open, (store) => store.space());
    const storeLimit = (used / 2 ** 20 + 1.5) / 0.9;
    const server = await startTestServer({ ...options, storeLimit, addressLimits: false });
    const [room, large] = [await bareRoom(server, { anyGuess: true }), await bareRoom(server)];
    const editor = await large.host();
    for (const letter of 'abcdefghijklmnopqrstuvwxyz')
      ok(await editor.send({ type: 'configure', settings: { words: longList(letter) } }));
    const create = async () => resultOf(await post(server, 'rooms'));
    await expect.poll(create, { interval: 200 }).toBe('no-space');
    await expectNothingNew(server);

    const [host, ana] = [await room.host(), await room.enter('Ana')];
    ok(await host.send({ type: 'start' }));
    ok(await ana.send({ type: 'guess', round: 1, word: 'xxxxx' }));
    ok(await api.deleteRoom(server.url, large.code, large.hostToken));
    await expect.poll(create, { interval: 200 }).toBe('ok');
  });
}
