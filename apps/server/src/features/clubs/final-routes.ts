import {
  refuse,
  type CreatedFinal,
  type NewFinal,
  type Outcome,
  type OwnedClass,
} from '@letreiro/core';
import { championshipOf, finalOf, store, type Opened } from '@letreiro/core/club';
import { championshipSchema, newFinalSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import { newClubId, newMemberId } from '../../clubs/clubs';
import type { ClubParts } from '../../clubs/wiring';
import type { Payer } from '../../journal/job';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { answering } from '../../transport/http/answer';
import { jsonBody, parse } from '../../transport/http/input';

/** Classes against each other. Whoever asks holds every one's token. */
export function finalRoutes(
  { clubs, clubAccess, clubRooms }: ClubParts,
  addresses: AddressLimits,
  now: () => number,
): Router {
  async function admitAll(owned: OwnedClass[]): Promise<Outcome<{ classes: Opened[] }>> {
    const classes: Opened[] = [];
    for (const { id, ownerToken } of owned) {
      const admitted = await clubAccess.admit(id, ownerToken, ['teacher']);
      if (!admitted.ok) return admitted;
      classes.push(admitted);
    }
    return { ok: true, classes };
  }

  async function makeFinal(
    asked: NewFinal,
    classes: Opened[],
    payer?: Payer,
  ): Promise<Outcome<CreatedFinal>> {
    const id = newClubId();
    const final = finalOf(asked, classes, newMemberId, now());
    if (!final.ok) return final;
    // Each class notes the final first, so that an erasure there can never miss it.
    for (const { from, members } of final.sources) {
      const noted = await clubs.run(from, () => store({ type: 'final-made', club: id, members }), {
        payer,
      });
      if (!noted.ok) return noted;
    }
    const created = await clubs.found(final.events, payer, id);
    const read = await clubs.read(id);
    const made = read.ok ? await clubRooms.create(read, asked.settings ?? {}, payer) : read;
    if (made.ok)
      return { ok: true, ...created, room: { code: made.code, hostToken: made.hostToken } };
    await clubs.journal.delete(id);
    return made;
  }

  const rank = answering(200, async (request) => {
    const parsed = parse(championshipSchema, request.body);
    const admitted = parsed.ok ? await admitAll(parsed.value.classes) : parsed;
    return admitted.ok ? { ok: true, ...championshipOf(admitted.classes) } : admitted;
  });

  const create = answering(201, async (request) => {
    const parsed = parse(newFinalSchema, request.body);
    if (!parsed.ok) return parsed;
    const { classes, best, settings } = parsed.value;
    const cost = costOfList(settings?.words) + Math.floor((best * classes.length) / 10);
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('clubs', cost))) return refuse('rate-limited');
    if (!(await visitor.mayCreate())) return refuse('no-space');
    const admitted = await admitAll(classes);
    return admitted.ok ? makeFinal(parsed.value, admitted.classes, visitor.account) : admitted;
  });

  return Router().post('/championships', jsonBody, rank).post('/finals', jsonBody, create);
}
