import { z } from 'zod';
import type { Operation } from './operation';
import { OPERATIONS } from './operations';
import { refTo, replySchemas } from './reply-schemas';

/** As input, so that defaults are optional. */
function jsonSchema(schema: z.ZodType) {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

function content(body: z.ZodType | string) {
  if (typeof body !== 'string') return { 'application/json': { schema: jsonSchema(body) } };
  return body.includes('/') ? { [body]: {} } : { 'application/json': { schema: refTo(body) } };
}

function parameters(place: 'query' | 'header', schema: z.ZodObject = z.object({})) {
  const { properties = {}, required = [] } = jsonSchema(schema);
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

/** OpenAPI lists alternatives, of which an empty one stands for no token. */
function security(token?: string, optional?: string[]) {
  if (token) return [{ [token]: [] }];
  return optional ? [{}, ...optional.map((name) => ({ [name]: [] }))] : [];
}

function describe(
  path: string,
  { summary, token, optionalTokens, query, headers, body, status, reply }: Operation,
) {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  return {
    summary,
    security: security(token, optionalTokens),
    parameters: [...inPath, ...parameters('query', query), ...parameters('header', headers)],
    ...(body && { requestBody: { content: content(body) } }),
    responses: {
      [status ?? 200]: { description: 'Done', content: content(reply) },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

/** The HTTP API as OpenAPI 3.1. */
export function openApiDocument() {
  const paths: Record<string, object> = {};
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method = '', path = ''] = route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, operation) };
  }
  const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Letreiro',
      version: '1',
      description:
        'Rooms are made and joined over HTTP, and played over Socket.IO. Replies may gain fields and values.',
    },
    paths,
    components: {
      responses: { refusal: { description: 'Refused', content: content('Refused') } },
      schemas: replySchemas(),
      securitySchemes: {
        hostToken: bearer('The hostToken given when the room was created'),
        deskKey: bearer('The key to a desk'),
        ownerToken: bearer('The ownerToken given when the club or the shared list was created'),
        memberKey: bearer("The key of one of a club's members"),
        seatToken: bearer('The token given when the seat was taken'),
      },
    },
  };
}
