import { expect, test } from 'vitest';
import { openApiDocument } from '../src/openapi/document';
import { lesson, openClub, slipsOf } from './support/club';
import { expectAsDescribed, published } from './support/openapi';
import { startTestServer } from './support/server';
import { call, serverRoutes } from './support/wire';

test('docs/openapi.json is what `npm run openapi` writes', () => {
  expect(published).toEqual(openApiDocument());
});

test("it lists exactly the server's routes", async () => {
  const listed = Object.entries(published.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(listed.sort()).toEqual(await serverRoutes());
});

test('whatever can be read after a lesson is described, to its last field', async () => {
  const server = await startTestServer();
  const club = await openClub(server, ['Ana', 'Bia']);
  const friends = await openClub(server, ['Caio'], { kind: 'friends' });
  const table = await lesson(club, ['corda', 'livro'], { Ana: ['corda'], Bia: [] }, { teams: 2 });
  const { code, hostToken } = table;
  const { memberKey } = (await slipsOf(club)).Ana;
  const { replays } = await call(server, `GET /api/v1/rooms/${code}/replays`, { token: hostToken });
  const body = { name: 'Bichos', entries: [{ word: 'gato' }] };
  const list = await call(server, 'POST /api/v1/shared-lists', { body });
  const ids = { clubs: club.id, replays: replays[0].replayId, 'shared-lists': list.id };
  const tokens = { hostToken, memberKey, ownerToken: club.token, seatToken: table.seats[0].token };

  for (const [path, { get }] of Object.entries(published.paths)) {
    if (!get) continue;
    const [key = 'hostToken'] = get.security.flatMap(Object.keys);
    const own = path.endsWith('/friends')
      ? friends
      : { id: ids[path.split('/')[3]], token: tokens[key] };
    const address = path
      .replace('{code}', code)
      .replace('{id}', own.id)
      .replace(/analysis$/, '$&?round=1');
    expectAsDescribed(`GET ${path}`, await call(server, `GET ${address}`, { token: own.token }));
  }
});
