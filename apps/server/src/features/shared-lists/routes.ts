import { refuse } from '@letreiro/core';
import { sharedListSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfKeeping } from '../../limits/server-limits';
import { answering } from '../../transport/http/answer';
import { bearerToken } from '../../transport/http/bearer';
import { jsonBody, parse } from '../../transport/http/input';
import type { SharedLists } from './shared-lists';

/** Sharing a word list by a link, reading one, and withdrawing it. */
export function sharedListRoutes(lists: SharedLists, addresses: AddressLimits): Router {
  const share = answering(201, async (request) => {
    const parsed = parse(sharedListSchema, request.body);
    if (!parsed.ok) return parsed;
    const cost = costOfKeeping(JSON.stringify(parsed.value).length);
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('desks', cost))) return refuse('rate-limited');
    if (!(await visitor.mayCreate())) return refuse('no-space');
    return { ok: true, ...(await lists.share(parsed.value, visitor.account)) };
  });

  const read = answering<{ id: string }>(200, async (request) => {
    if (!(await addresses.visitor(request).spend('desks'))) return refuse('rate-limited');
    const found = await lists.read(request.params.id);
    return found.ok ? { ok: true, ...found.list } : found;
  });

  const withdraw = answering<{ id: string }>(200, async (request) => {
    const { id } = request.params;
    if (!lists.isOwner(id, bearerToken(request))) {
      const mayTry = await addresses.visitor(request).spend('desks');
      return refuse(mayTry ? 'forbidden' : 'rate-limited');
    }
    await lists.withdraw(id);
    return { ok: true };
  });

  return Router()
    .post('/shared-lists', jsonBody, share)
    .get('/shared-lists/:id', read)
    .delete('/shared-lists/:id', withdraw);
}
