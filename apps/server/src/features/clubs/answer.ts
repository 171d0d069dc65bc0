import { LIMITS, refuse, type Outcome } from '@letreiro/core';
import { json, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import type { Admitted, ClubAccess, Role } from '../../clubs/club-access';
import { identify, type Identity } from '../../journal/job';
import { hashToken } from '../../platform/secrets';
import { badRequest } from '../../transport/bad-request';
import { bearerToken } from '../../transport/http/bearer';
import { sendRefusal } from '../../transport/http/errors';

export const jsonBody = json({ limit: LIMITS.messageBytes, type: () => true });

export const onceHeaders = z.object({ 'Idempotency-Key': z.string().min(22).max(256).optional() });
export const seasonQuery = z.object({ season: z.coerce.number().int().min(1).optional() });

export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Outcome<{ value: Value }> {
  const parsed = schema.safeParse(input ?? {});
  return parsed.success ? { ok: true, value: parsed.data } : refuse(badRequest(parsed.error));
}

/** A request's body, and what makes it take effect once if it has an Idempotency-Key. */
export function parseOnce<Value>(
  schema: z.ZodType<Value>,
  request: Pick<Request, 'get' | 'body'>,
): Outcome<{ value: Value; identity: Identity | undefined }> {
  const key = request.get('Idempotency-Key');
  const headers = parse(onceHeaders, { 'Idempotency-Key': key });
  const body = headers.ok ? parse(schema, request.body) : headers;
  if (!body.ok) return body;
  // The key is as good as what it gets, and it salts the fingerprint of a body with names in it.
  const sent = { id: hashToken(key ?? ''), key, body: body.value };
  return { ...body, identity: key ? identify('', sent) : undefined };
}

/** Sends an outcome as JSON, or as its refusal. */
export function answer(response: Response, outcome: Outcome, status = 200): void {
  if (!outcome.ok) return sendRefusal(response, outcome.error);
  const { ok, ...reply } = outcome;
  response.status(status).json(reply);
}

/** Makes a route of a function that returns its outcome. */
export const answering =
  (status: number, handle: (request: Request) => Promise<Outcome>): RequestHandler =>
  async (request, response) =>
    answer(response, await handle(request), status);

type Params = Record<'id' | 'memberId' | 'code', string>;
/** Returns nothing if it has answered by itself. */
type ClubHandler = (
  admitted: Admitted,
  request: Request<Params>,
  response: Response,
) => Outcome | undefined | Promise<Outcome | undefined>;

/** Makes routes about the club named by `:id`, for the roles that each names. */
export const guardedBy =
  (access: ClubAccess) =>
  (roles: readonly Role[], handle: ClubHandler): RequestHandler<Params> =>
  async (request, response) => {
    const admitted = await access.admit(request.params.id, bearerToken(request), roles);
    const outcome = admitted.ok ? await handle(admitted, request, response) : admitted;
    if (outcome) answer(response, outcome);
  };

/** The season that a query asks for; by default the latest. */
export function seasonAsked({ club }: Admitted, query: unknown): Outcome<{ season: number }> {
  const parsed = parse(seasonQuery, query);
  if (!parsed.ok) return parsed;
  const { season = club.seasonStarts.length } = parsed.value;
  return season > club.seasonStarts.length ? refuse('not-found') : { ok: true, season };
}
