import type { Outcome } from '@letreiro/core';
import type { Request, RequestHandler, Response } from 'express';
import { sendRefusal } from './errors';

/** Sends an outcome as JSON, or as its refusal. */
export function answer(response: Response, outcome: Outcome, status = 200): void {
  if (!outcome.ok) return sendRefusal(response, outcome.error);
  const { ok, ...reply } = outcome;
  response.status(status).json(reply);
}

/** Makes a route of a function that returns its outcome. */
export const answering =
  <Params extends Request['params'] = Request['params']>(
    status: number,
    handle: (request: Request<Params>) => Promise<Outcome>,
  ): RequestHandler<Params> =>
  async (request, response) =>
    answer(response, await handle(request), status);
