import {
  refuse,
  type CreatedFinal,
  type NewFinal,
  type Outcome,
  type OwnedClass,
} from '@letreiro/core';
import { championshipOf, finalOf, store } from '@letreiro/core/club';
import { championshipSchema, newFinalSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import type { Opened } from '../../clubs/club-keys';
import { newClubId, newMemberId } from '../../clubs/clubs';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { answer, jsonBody, parse } from './answer';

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

  async function makeFinal(asked: NewFinal, classes: Opened[]): Promise<Outcome<CreatedFinal>> {
    const id = newClubId();
    const final = finalOf(asked, classes, newMemberId, now());
    if (!final.ok) return final;
    // Each class notes the final first, so that an erasure there can never miss it.
    for (const { from, members } of final.sources) {
      const noted = await clubs.run(from, () => store({ type: 'final-made', club: id, members }));
      if (!noted.ok) return noted;
    }
    const created = await clubs.found(final.events, id);
    const read = await clubs.read(id);
    const made = read.ok
      ? await clubRooms.create({ id, club: read.club }, asked.settings ?? {})
      : read;
    if (made.ok)
      return { ok: true, ...created, room: { code: made.code, hostToken: made.hostToken } };
    await clubs.journal.delete(id);
    return made;
  }

  return Router()
    .post('/championships', jsonBody, async (request, response) => {
      const parsed = parse(championshipSchema, request.body);
      const admitted = parsed.ok ? await admitAll(parsed.value.classes) : parsed;
      answer(response, admitted.ok ? { ok: true, ...championshipOf(admitted.classes) } : admitted);
    })
    .post('/finals', jsonBody, async (request, response) => {
      const parsed = parse(newFinalSchema, request.body);
      if (!parsed.ok) return answer(response, parsed);
      const { classes, best, settings } = parsed.value;
      const cost = costOfList(settings?.words) + Math.floor((best * classes.length) / 10);
      if (!(await addresses.visitor(request).spend('clubs', cost)))
        return answer(response, refuse('rate-limited'));
      const admitted = await admitAll(classes);
      answer(
        response,
        admitted.ok ? await makeFinal(parsed.value, admitted.classes) : admitted,
        201,
      );
    });
}
