import { DESK_LIMITS, deskIdOf, parseDeskKey, refuse, type Outcome } from '@letreiro/core';
import { deskSyncSchema, newDeskKeySchema } from '@letreiro/core/schemas';
import { Router, type Request } from 'express';
import { sizeOf, type Desk } from '../../desks/desk';
import type { Desks } from '../../desks/desks';
import type { AddressLimits } from '../../limits/address-limits';
import { Bucket } from '../../limits/bucket';
import { costOfKeeping, type ServerLimits } from '../../limits/server-limits';
import { answering } from '../../transport/http/answer';
import { bearerToken } from '../../transport/http/bearer';
import { jsonUpTo, parse } from '../../transport/http/input';

/** Making a desk, keeping a device in step with it, replacing its key and deleting it. */
export function deskRoutes(
  desks: Desks,
  addresses: AddressLimits,
  { limits, now }: { limits: ServerLimits; now: () => number },
): Router {
  const body = jsonUpTo(DESK_LIMITS.requestBytes);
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

  const atDesk = (handle: (key: string, request: Request) => Promise<Outcome>) =>
    answering(200, async (request) => {
      const admitted = await admit(request);
      return admitted.ok ? handle(admitted.key, request) : admitted;
    });

  const create = answering(201, async (request) => {
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('desks'))) return refuse('rate-limited');
    if (!(await visitor.mayCreate())) return refuse('no-space');
    return { ok: true, key: await desks.create(visitor.account) };
  });

  return Router()
    .post('/desks', create)
    .post(
      '/desk/sync',
      body,
      atDesk(async (key, request) => {
        const parsed = parse(deskSyncSchema, request.body);
        if (!parsed.ok) return parsed;
        const size = (parsed.value.items ?? []).reduce((sum, item) => sum + sizeOf(item), 0);
        if (size > 0 && !(await spend(request, costOfKeeping(size)))) return refuse('rate-limited');
        const visitor = addresses.visitor(request);
        if (size > 0 && !(await visitor.mayAdd())) return refuse('no-space');
        return desks.sync(key, parsed.value, visitor.account);
      }),
    )
    .post(
      '/desk/key',
      body,
      atDesk(async (key, request) => {
        const parsed = parse(newDeskKeySchema, request.body);
        if (!parsed.ok) return parsed;
        const next = parsed.value.key;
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
