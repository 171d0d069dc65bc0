import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApiDocument } from '../src/openapi/document';
import { serverRoutes } from './support/wire';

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
