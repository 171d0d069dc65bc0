import { createDesk, nextDeskKey, replaceDeskKey, shareList } from '@letreiro/client';
import { deskIdOf, KINDS } from '@letreiro/core';
import { commandSchema } from '@letreiro/core/schemas';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../src/openapi/operations';
import { CLUB_ROUTES } from './support/club-routes';
import { expectAsDescribed } from './support/openapi';
import { startTestServer } from './support/server';
import { bareRoom, call, dial, resultOf, serverRoutes } from './support/wire';

const words = [{ word: 'corda' }];
const ROOMS = {
  friends: { kind: 'friends', words, adaptivePace: true },
  classroom: { kind: 'classroom', words },
  shared: { kind: 'classroom', words, sharedBoard: true, teams: 2 },
  solo: { kind: 'solo', words },
  daily: { kind: 'daily' },
  challenge: { kind: 'challenge', words },
  homework: { kind: 'homework', words, closesAt: Date.now() + 86_400_000 },
};
const ALL = Object.keys(ROOMS);
const PACED = ['friends', 'classroom', 'shared', 'solo'];
const OWN_SEATS = ['friends', 'classroom', 'solo'];
const TAUGHT = ['classroom', 'shared'];
const round = 99;
const playerId = 'nobody';

/** A valid command of each type, and the rooms in which each role may send it. Nobody else may. */
const COMMANDS = [
  [
    { type: 'guess', round, word: 'corda' },
    { player: ALL, host: ['shared'] },
  ],
  [{ type: 'give-up', round }, { player: ALL }],
  [{ type: 'next-word', round }, { player: ['homework'] }],
  [{ type: 'set-closing', closesAt: 0 }, { host: ['homework'] }],
  [{ type: 'ready', round }, { player: ['friends', 'solo'] }],
  [{ type: 'watch', watching: false }, { player: ALL }],
  [{ type: 'react', reaction: 'clap' }, { player: ALL.filter((kind) => kind !== 'homework') }],
  [{ type: 'go-on', round }, { player: ['friends'] }],
  [{ type: 'set-name', name: 'Ana' }, { player: ['friends', 'solo', 'daily', 'challenge'] }],
  [{ type: 'leave' }, { player: ['friends'] }],
  [{ type: 'rejoin' }, { player: ['friends'] }],
  [{ type: 'configure', settings: {} }, { host: PACED }],
  [{ type: 'start', round }, { host: ALL }],
  [{ type: 'pause', round }, { host: PACED }],
  [{ type: 'resume', round }, { host: PACED }],
  [{ type: 'add-time', round, seconds: 1 }, { host: PACED }],
  [{ type: 'add-time', round, seconds: 1, playerId }, { host: TAUGHT }],
  [{ type: 'reveal-letter', round }, { host: TAUGHT }],
  [{ type: 'reveal-letter', round, playerId }, { host: ['classroom'] }],
  [{ type: 'end', round }, { host: PACED }],
  [{ type: 'next', round }, { host: PACED }],
  [{ type: 'finish', round }, { host: [...PACED, 'homework'] }],
  [{ type: 'accept-word', word: 'korda' }, { host: [...TAUGHT, 'homework'] }],
  [{ type: 'show-spelling', round, spelling: null }, { host: TAUGHT }],
  [{ type: 'allow-reactions', allowed: true }, { host: ALL }],
  [{ type: 'allow-crowd', allowed: true }, { host: ['friends', ...TAUGHT] }],
  [{ type: 'cheer', reaction: 'clap' }, { spectator: ['friends'] }],
  [{ type: 'pick', round, playerId }, { spectator: ['friends'] }],
  [{ type: 'lock', locked: false }, { host: ALL }],
  [{ type: 'admit', playerId }, { host: [...TAUGHT, 'homework'] }],
  [{ type: 'rename', playerId, name: 'Bia' }, { host: ALL }],
  [{ type: 'approve-names', seats: [] }, { host: ALL }],
  [{ type: 'decline-names', seats: [] }, { host: ALL }],
  [{ type: 'remove', playerId }, { host: ALL }],
  [{ type: 'restore', playerId }, { host: ALL }],
  [{ type: 'move-seat', playerId }, { host: [...TAUGHT, 'homework'] }],
  [{ type: 'set-team', playerId, team: 0 }, { host: OWN_SEATS }],
  [{ type: 'balance-teams' }, { host: OWN_SEATS }],
  [{ type: 'add-bot', level: 'easy' }, { host: OWN_SEATS }],
];

/** Who gets past each route's check of the token, and in which rooms if not in all. Deleting comes last. */
const ROUTES = {
  'GET /healthz': 'anyone',
  'GET /readyz': 'anyone',
  'GET /api/v1/server': 'anyone',
  'GET /api/v1/packs': 'anyone',
  'POST /api/v1/packs/{id}/copy': 'anyone',
  'POST /api/v1/word-lists/parse': 'anyone',
  'POST /api/v1/word-lists/from-text': 'anyone',
  'POST /api/v1/rooms': 'anyone',
  'GET /api/v1/rooms/{code}': 'anyone',
  'POST /api/v1/rooms/{code}/seats': 'anyone',
  'GET /api/v1/replays/{id}': 'anyone',
  'GET /api/v1/replays/{id}/story': 'anyone',
  'GET /api/v1/rooms/{code}/story': { anyone: PACED },
  'GET /api/v1/rooms/{code}/replays': { anyone: ['friends', 'solo'], host: TAUGHT },
  'GET /api/v1/rooms/{code}/analysis': 'player',
  'GET /api/v1/rooms/{code}/report.json': 'host',
  'GET /api/v1/rooms/{code}/report.csv': 'host',
  'GET /api/v1/rooms/{code}/report.xlsx': 'host',
  'DELETE /api/v1/rooms/{code}': 'host',
};

/** The same for desks and shared lists. */
const DESK_ROUTES = {
  'POST /api/v1/desks': 'anyone',
  'POST /api/v1/shared-lists': 'anyone',
  'GET /api/v1/shared-lists/{id}': 'anyone',
  'DELETE /api/v1/shared-lists/{id}': 'sharer',
  'POST /api/v1/desk/sync': 'owner',
  'POST /api/v1/desk/key': 'owner',
  'DELETE /api/v1/desk': 'owner',
};

/** A room under way, with the tokens of every role that its kind can have. */
async function setUp(kind) {
  const server = await startTestServer();
  const room = await bareRoom(server, ROOMS[kind]);
  const host = await room.host();
  await host.send({ type: 'allow-reactions', allowed: true });
  const [player, removed] = [await room.enter('Ana'), await room.seat('Bia')];
  await host.send({ type: 'remove', playerId: removed.playerId });
  expect(await host.send({ type: 'start' })).toEqual({ ok: true });
  const waiting = kind === 'classroom' ? await room.seat('Caio') : {};
  const all = { player: player.token, removed: removed.token, waiting: waiting.token };
  const seats = Object.fromEntries(Object.entries(all).filter(([, token]) => token));
  const elsewhere = await bareRoom(server);
  const strangers = { seat: (await elsewhere.seat()).token, host: elsewhere.hostToken };
  return { server, room, host, seats, strangers };
}

test('the tables list every command, route and kind of room', async () => {
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(new Set(COMMANDS.map(([{ type }]) => type))).toEqual(new Set(types));
  expect(Object.keys({ ...ROUTES, ...DESK_ROUTES, ...CLUB_ROUTES }).sort()).toEqual(
    await serverRoutes(),
  );
  expect(new Set(Object.values(ROOMS).map(({ kind }) => kind))).toEqual(new Set(KINDS));
});

test.each(ALL)('in a %s room, each command passes for the right roles alone', async (kind) => {
  const { server, room, seats } = await setUp(kind);
  const { code, hostToken } = room;
  const roles = [
    ...Object.entries(seats).map(([role, token]) => [[role], { token }]),
    ...(PACED.includes(kind) ? [[['spectator'], {}]] : []),
    [['host'], { hostToken }],
    ...(seats.player ? [[['host', 'player'], { hostToken, token: seats.player }]] : []),
  ];
  for (const [names, auth] of roles) {
    const sender = await dial(server, { code, ...auth });
    expect(resultOf(sender), names.join()).toBe('ok');
    for (const [command, may] of COMMANDS) {
      const result = resultOf(await sender.send(command));
      const isAllowed = names.some((name) => may[name]?.includes(kind));
      expect(result, command.type).not.toMatch(/bad-request|rate-limited|unavailable/);
      expect(result !== 'forbidden', `${names.join()} sends ${command.type}`).toBe(isAllowed);
    }
  }
});

test.each(ALL)('a %s room lets no socket in with a wrong or misplaced token', async (kind) => {
  const { server, room, seats, strangers } = await setUp(kind);
  const wrong = [
    { token: strangers.seat },
    { hostToken: strangers.host },
    { token: room.hostToken },
    { token: strangers.seat, hostToken: room.hostToken },
    ...Object.values(seats).map((token) => ({ token, hostToken: token })),
    // Their answer is revealed to each player in turn, so they have no spectators.
    ...(PACED.includes(kind) ? [] : [{}]),
  ];
  for (const auth of wrong) {
    expect(resultOf(await dial(server, { code: room.code, ...auth }))).toBe('forbidden');
  }
});

test.each(ALL)('in a %s room, each route passes for the right roles alone', async (kind) => {
  const { server, room, host, seats, strangers } = await setUp(kind);
  await host.send({ type: 'finish', round: 1 });
  const { replayId = 'none' } = (await host.look()).room;
  const tokens = {
    nobody: undefined,
    "another room's seat": strangers.seat,
    "another room's host": strangers.host,
    ...seats,
    host: room.hostToken,
  };
  for (const [route, allowed] of Object.entries(ROUTES)) {
    const { token: documented } = OPERATIONS[route];
    expect(documented).toBe({ host: 'hostToken', player: 'seatToken' }[allowed]);
    const id = route.includes('/packs/') ? 'pt-biomas' : replayId;
    const filled = `${route.replace('{code}', room.code).replace('{id}', id)}?round=1`;
    const body = route.endsWith('seats') ? { name: 'Duda' } : undefined;
    for (const [role, token] of Object.entries(tokens)) {
      const reply = await call(server, filled, { token, body });
      const isAllowed = ['anyone', role].some(
        (who) => allowed === who || allowed[who]?.includes(kind),
      );
      expect(resultOf(reply) !== 'forbidden', `${role} asks ${route}`).toBe(isAllowed);
      if (reply.error) {
        expect(reply.error.code).toMatch(
          /forbidden|room-full|room-locked|round-closed|wrong-phase|^not-found/,
        );
        continue;
      }
      expectAsDescribed(route, reply);
    }
  }
});

test.each(Object.entries(DESK_ROUTES))('%s passes for %s', async (route, allowed) => {
  const server = await startTestServer();
  const { key: replaced } = await createDesk(server.url);
  const { key: other } = await createDesk(server.url);
  const owner = nextDeskKey(replaced);
  await replaceDeskKey(server.url, replaced, owner);
  const list = { name: 'Lista', entries: words };
  const { id, ownerToken: sharer } = await shareList(server.url, list);
  const tokens = {
    nobody: undefined,
    'a replaced key': replaced,
    "another desk's secret": deskIdOf(owner) + other.slice(deskIdOf(other).length),
    "the desk's id": deskIdOf(owner),
    "a shared list's id": id,
    "a room's host": (await bareRoom(server)).hostToken,
    owner,
    sharer,
  };
  const { token: documented, status = 200 } = OPERATIONS[route];
  expect(documented).toBe({ owner: 'deskKey', sharer: 'ownerToken' }[allowed]);
  const body = { key: { key: nextDeskKey(owner) }, 'shared-lists': list }[route.split('/').pop()];
  for (const [role, token] of Object.entries(tokens)) {
    const reply = await call(server, route.replace('{id}', id), { token, body });
    const isAllowed = allowed === 'anyone' || allowed === role;
    expect(reply.status, role).toBe(isAllowed ? status : 403);
    if (isAllowed) expectAsDescribed(route, reply);
  }
});
