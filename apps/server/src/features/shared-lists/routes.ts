import { LIMITS } from '@letreiro/core';
import { sharedListSchema } from '@letreiro/core/schemas';
import { json, Router } from 'express';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfKeeping } from '../../limits/server-limits';
import { badRequest } from '../../transport/bad-request';
import { bearerToken } from '../../transport/http/bearer';
import { sendRefusal } from '../../transport/http/errors';
import type { SharedLists } from './shared-lists';

/** Sharing a word list by a link, reading one, and withdrawing it. */
export function sharedListRoutes(lists: SharedLists, addresses: AddressLimits): Router {
  const body = json({ limit: LIMITS.messageBytes, type: () => true });
  return Router()
    .post('/shared-lists', body, async (request, response) => {
      const parsed = sharedListSchema.safeParse(request.body ?? {});
      if (!parsed.success) {
        sendRefusal(response, badRequest(parsed.error));
        return;
      }
      const cost = costOfKeeping(JSON.stringify(parsed.data).length);
      const visitor = addresses.visitor(request);
      if (!(await visitor.spend('desks', cost))) sendRefusal(response, 'rate-limited');
      else if (!(await visitor.mayCreate())) sendRefusal(response, 'no-space');
      else response.status(201).json(await lists.share(parsed.data, visitor.account));
    })
    .get('/shared-lists/:id', async (request, response) => {
      if (!(await addresses.visitor(request).spend('desks'))) {
        sendRefusal(response, 'rate-limited');
        return;
      }
      const read = await lists.read(request.params.id);
      if (read.ok) response.json(read.list);
      else sendRefusal(response, read.error);
    })
    .delete('/shared-lists/:id', async (request, response) => {
      if (lists.isOwner(request.params.id, bearerToken(request))) {
        await lists.withdraw(request.params.id);
        response.json({});
      } else {
        const mayTry = await addresses.visitor(request).spend('desks');
        sendRefusal(response, mayTry ? 'forbidden' : 'rate-limited');
      }
    });
}
