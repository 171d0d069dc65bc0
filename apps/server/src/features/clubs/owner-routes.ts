import { refuse, type ClubChange, type Outcome, type Slips } from '@letreiro/core';
import { decideChange, seatsIn, type Opened } from '@letreiro/core/club';
import { clubChangeSchema, newClubSchema } from '@letreiro/core/schemas';
import { Router } from 'express';
import { OWNERS } from '../../clubs/club-access';
import { newMemberId } from '../../clubs/clubs';
import { mustWait } from '../../clubs/collector';
import type { ClubParts } from '../../clubs/wiring';
import type { Identity } from '../../journal/job';
import type { Account } from '../../limits/account';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfList } from '../../limits/server-limits';
import { answering } from '../../transport/http/answer';
import { jsonBody, parse, parseOnce } from '../../transport/http/input';
import { guardedBy } from './guard';

/** Making a club, changing it, and taking it or a member away. */
export function ownerRoutes(parts: ClubParts, addresses: AddressLimits): Router {
  const { clubs, clubAccess, clubRooms, collector, eraser, keys } = parts;
  const as = guardedBy(clubAccess);

  async function change(
    opened: Opened,
    asked: ClubChange,
    identity?: Identity,
    payer?: Account,
  ): Promise<Outcome> {
    const inRoom =
      asked.type === 'assign-seat' && (await clubRooms.assign(opened, asked, payer, identity));
    if (inRoom) return inRoom.ok ? { ok: true } : inRoom;
    const { id } = opened;
    const changed = await clubs.run(
      id,
      (club, now) => decideChange(club, asked, now, newMemberId),
      { identity, payer },
    );
    if (!changed.ok || asked.type !== 'reissue-code') return changed;
    const read = await clubs.read(id);
    return read.ok ? clubRooms.rekey(read, asked.memberId) : read;
  }

  const slipsOf = (opened: Opened): Slips => ({
    slips: [...opened.club.members.values()].map(({ id, name }) => ({
      memberId: id,
      name,
      code: keys.code(opened, id),
      memberKey: keys.memberKey(opened, id),
    })),
  });

  const create = answering(201, async (request) => {
    const parsed = parse(newClubSchema, request.body);
    if (!parsed.ok) return parsed;
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('clubs', costOfList(parsed.value.members))))
      return refuse('rate-limited');
    if (!(await visitor.mayCreate())) return refuse('no-space');
    return { ok: true, ...(await clubs.create(parsed.value, visitor.account)) };
  });

  return Router()
    .post('/clubs', jsonBody, create)
    .post(
      '/clubs/:id/changes',
      jsonBody,
      as(OWNERS, async (admitted, request) => {
        const parsed = parseOnce(clubChangeSchema, request);
        if (!parsed.ok) return parsed;
        const cost = 'names' in parsed.value ? costOfList(parsed.value.names) : 1;
        const visitor = addresses.visitor(request);
        if (!(await visitor.spend('clubs', cost))) return refuse('rate-limited');
        if (!(await visitor.mayAdd())) return refuse('no-space');
        return change(admitted, parsed.value, parsed.identity, visitor.account);
      }),
    )
    .get(
      '/clubs/:id/slips',
      as(OWNERS, (admitted) => ({ ok: true, ...slipsOf(admitted) })),
    )
    .get(
      '/clubs/:id/lists',
      as(OWNERS, ({ club }) => ({ ok: true, lists: club.lists.toReversed() })),
    )
    .get(
      '/clubs/:id/rooms/:code/seats',
      as(OWNERS, async ({ id, club }, { params: { code } }) => {
        const opened = await collector.open(id, code);
        if (mustWait(opened)) return refuse('unavailable');
        return { ok: true, ...seatsIn(club, code, opened.ok ? opened.loaded.room : null) };
      }),
    )
    .delete(
      '/clubs/:id/members/:memberId',
      as(OWNERS, ({ id }, { params }) => eraser.erase(id, params.memberId)),
    )
    .delete(
      '/clubs/:id',
      as(OWNERS, (admitted) => eraser.deleteClub(admitted)),
    );
}
