import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { z } from 'zod';

export const published = JSON.parse(
  readFileSync(new URL('../../../../docs/openapi.json', import.meta.url)),
);

const { schemas } = published.components;
const named = Object.keys(schemas).map((name) => [name, { $ref: `#/$defs/${name}` }]);
const whole = JSON.stringify({
  type: 'object',
  properties: Object.fromEntries(named),
  $defs: schemas,
});

/** Each schema as a parser that also refuses any field that is not described. */
const { shape: exactly } = z.fromJSONSchema(
  JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/'), (_name, value) =>
    value?.type === 'object' ? { additionalProperties: false, ...value } : value,
  ),
);

/** Holds a reply from `call` to what docs/openapi.json says of its route. */
export function expectAsDescribed(route, { status, headers, json }) {
  const [method, path] = route.split(' ');
  const described = published.paths[path][method.toLowerCase()].responses[status];
  expect(described, `${route} answers ${status}`).toBeDefined();
  const [[mediaType, { schema }]] = Object.entries(described.content);
  expect(headers['content-type']).toContain(mediaType);
  if (!schema) return;
  expect(
    exactly[schema.$ref.split('/').pop()].unwrap().safeParse(json).error?.issues,
    route,
  ).toBeUndefined();
}
