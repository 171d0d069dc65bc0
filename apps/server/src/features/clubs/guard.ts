import type { Outcome } from '@letreiro/core';
import type { Request, RequestHandler, Response } from 'express';
import type { Admitted, ClubAccess, Role } from '../../clubs/club-access';
import { answer } from '../../transport/http/answer';
import { bearerToken } from '../../transport/http/bearer';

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
