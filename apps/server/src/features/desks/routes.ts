import { DESK_LIMITS, deskIdOf, parseDeskKey, refuse, type Outcome } from '@letreiro/core';
import { deskSyncSchema, newDeskKeySchema } from '@letreiro/core/schemas';
import { json, Router, type Request, type RequestHandler } from 'express';
import { sizeOf, type Desk } from '../../desks/desk';
import type { Desks } from '../../desks/desks';
import type { AddressLimits } from '../../limits/address-limits';
import { Bucket } from '../../limits/bucket';
import { costOfKeeping, type ServerLimits } from '../../limits/server-limits';
import { badRequest } from '../../transport/bad-request';
import { bearerToken } from '../../transport/http/bearer';
import { sendRefusal } from '../../transport/http/errors';

/** Making a desk, keeping a device in step with it, replacing its key and deleting it. */
export function deskRoutes(
  desks: Desks,
  addresses: AddressLimits,
  { limits, now }: { limits: ServerLimits; now: () => number },
): Router {
  const body = json({ limit: DESK_LIMITS.requestBytes, type: () => true });
  const spent = new WeakMap<Desk, Bucket>();
  const spend = (request: Request, cost = 1) => addresses.visitor(request).spend('desks', cost);

  /** A right key is counted against its own desk, so that nobody at the same school can lock it out. */
  async function admit(request: Request): Promise<Outcome<{ key: string }>> {
    const key = parseDeskKey(bearerToken(request));
    const opened = key ? await desks.open(key) : refuse('forbidden');
    if (!opened.ok) return (await spend(request)) ? opened : refuse('rate-limited');
    const bucket = spent.get(opened.state) ?? new Bucket(limits.deskRequests, now);
    spent.set(opened.state, bucket);
    return key && bucket.take() ? { ok: true, key } : refuse('rate-limited');
  }

  const atDesk =
    (handle: (key: string, request: Request) => Promise<Outcome>): RequestHandler =>
    async (request, response) => {
      const admitted = await admit(request);
      const outcome = admitted.ok ? await handle(admitted.key, request) : admitted;
      if (outcome.ok) response.json({ ...outcome, ok: undefined });
      else sendRefusal(response, outcome.error);
    };

  return Router()
    .post('/desks', async (request, response) => {
      const visitor = addresses.visitor(request);
      if (!(await spend(request))) sendRefusal(response, 'rate-limited');
      else if (!(await visitor.mayCreate())) sendRefusal(response, 'no-space');
      else response.status(201).json({ key: await desks.create(visitor.account) });
    })
    .post(
      '/desk/sync',
      body,
      atDesk(async (key, request) => {
        const parsed = deskSyncSchema.safeParse(request.body ?? {});
        if (!parsed.success) return refuse(badRequest(parsed.error));
        const size = (parsed.data.items ?? []).reduce((sum, item) => sum + sizeOf(item), 0);
        if (size > 0 && !(await spend(request, costOfKeeping(size)))) return refuse('rate-limited');
        const visitor = addresses.visitor(request);
        if (size > 0 && !(await visitor.mayAdd())) return refuse('no-space');
        return desks.sync(key, parsed.data, visitor.account);
      }),
    )
    .post(
      '/desk/key',
      body,
      atDesk(async (key, request) => {
        const parsed = newDeskKeySchema.safeParse(request.body ?? {});
        if (!parsed.success) return refuse(badRequest(parsed.error));
        const next = parsed.data.key;
        if (next === key || deskIdOf(next) !== deskIdOf(key)) {
          const message = 'key: Keep the first two groups of the old key, and draw the rest anew';
          return refuse({ code: 'bad-request', message });
        }
        if (!(await spend(request))) return refuse('rate-limited');
        const { account } = addresses.visitor(request);
        // A key that has leaked must be replaced, for as long as a match could go on.
        if (account && !account.affords('play')) return refuse('no-space');
        return desks.replaceKey(key, next, account);
      }),
    )
    .delete(
      '/desk',
      atDesk(async (key) => {
        await desks.delete(key);
        return { ok: true };
      }),
    );
}
