import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { openApiDocument } from '../src/openapi/document';
import { lesson, openClub, slipsOf } from './support/club';
import { startTestServer } from './support/server';
import { call, serverRoutes } from './support/wire';

const published = JSON.parse(readFileSync(new URL('../../../docs/openapi.json', import.meta.url)));

test('docs/openapi.json is what `npm run openapi` writes', () => {
  expect(published).toEqual(openApiDocument());
});

test("it lists exactly the server's routes", async () => {
  const listed = Object.entries(published.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(listed.sort()).toEqual(await serverRoutes());
});

/** A reply's schema as a parser that also refuses any field that is not described. */
function exactly(schema) {
  const whole = JSON.stringify({ ...schema, $defs: published.components.schemas });
  return z.fromJSONSchema(
    JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/'), (_name, value) =>
      value?.type === 'object' ? { additionalProperties: false, ...value } : value,
    ),
  );
}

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
    const { schema } = get?.responses[200].content['application/json'] ?? {};
    if (!schema) continue;
    const [key = 'hostToken'] = get.security.flatMap(Object.keys);
    const own = path.endsWith('/friends')
      ? friends
      : { id: ids[path.split('/')[3]], token: tokens[key] };
    const address = path
      .replace('{code}', code)
      .replace('{id}', own.id)
      .replace(/analysis$/, '$&?round=1');
    const { json } = await call(server, `GET ${address}`, { token: own.token });
    expect(exactly(schema).safeParse(json).error?.issues, path).toBeUndefined();
  }
});
