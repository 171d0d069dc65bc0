// What a request brings, read once at the edge.
import { LIMITS, refuse, type Outcome } from '@letreiro/core';
import { json, type Request } from 'express';
import { z } from 'zod';
import { identify, type Identity } from '../../journal/job';
import { hashToken } from '../../platform/secrets';
import { badRequest } from '../bad-request';

/** Any content type is read as JSON, so that a body sent without one is never dropped silently. */
export const jsonUpTo = (limit: number) => json({ limit, type: () => true });
export const jsonBody = jsonUpTo(LIMITS.messageBytes);

/** What `express.raw` has read. A request with no body is an empty file. */
export const bytesIn = ({ body }: { body: unknown }): Uint8Array =>
  body instanceof Uint8Array ? body : new Uint8Array();

export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Outcome<{ value: Value }> {
  const parsed = schema.safeParse(input ?? {});
  return parsed.success ? { ok: true, value: parsed.data } : refuse(badRequest(parsed.error));
}

export const onceHeaders = z.object({ 'Idempotency-Key': z.string().min(22).max(256).optional() });

/** A request's body and, if it has an Idempotency-Key, that key and what makes it take effect once. */
export function parseOnce<Value>(
  schema: z.ZodType<Value>,
  request: Pick<Request, 'get' | 'body'>,
): Outcome<{ value: Value; key: string | undefined; identity: Identity | undefined }> {
  const body = parse(schema, request.body);
  if (!body.ok) return body;
  const key = request.get('Idempotency-Key');
  if (!onceHeaders.safeParse({ 'Idempotency-Key': key }).success) {
    const message = 'An Idempotency-Key has 22 to 256 random characters';
    return refuse({ code: 'bad-request', message });
  }
  // The key is as good as what it gets, and it salts the fingerprint of a body with names in it.
  const sent = key && { id: hashToken(key), key, body: body.value };
  return { ...body, key, identity: sent ? identify('', sent) : undefined };
}
