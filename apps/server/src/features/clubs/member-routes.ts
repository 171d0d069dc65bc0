import { refuse, type ClubPreview, type Outcome } from '@letreiro/core';
import { dailyResultOf, decideDaily, decideJoin, isClass, type Opened } from '@letreiro/core/club';
import { dailyResultSchema, joinClubSchema, memberCodeSchema } from '@letreiro/core/schemas';
import { Router, type Request } from 'express';
import { newMemberId } from '../../clubs/clubs';
import type { ClubParts } from '../../clubs/wiring';
import type { AddressLimits } from '../../limits/address-limits';
import { hashToken } from '../../platform/secrets';
import type { RoomAccess } from '../../rooms/room-access';
import { answering } from '../../transport/http/answer';
import { jsonBody, parse, parseOnce } from '../../transport/http/input';
import { lexicon } from '../../words/lexicon';
import { guardedBy } from './guard';

/** What someone with a club's link, a code or a member's key can do. */
export function memberRoutes(
  { clubs, clubAccess, clubRooms, keys }: ClubParts,
  roomAccess: RoomAccess,
  addresses: AddressLimits,
): Router {
  type Params = { id: string };
  const forAnyone = (
    status: number,
    handle: (opened: Opened, request: Request<Params>) => Promise<Outcome>,
  ) =>
    answering<Params>(status, async (request) => {
      const read = await clubs.read(request.params.id);
      return read.ok ? handle(read, request) : read;
    });

  const preview = forAnyone(200, async (opened, request) => {
    if (!(await addresses.visitor(request).spend('clubPreviews'))) return refuse('rate-limited');
    const { id, club } = opened;
    const game = isClass(club) ? null : await clubRooms.game(opened);
    return { ok: true, ...({ id, kind: club.kind, name: club.name, game } satisfies ClubPreview) };
  });

  const join = forAnyone(201, async ({ id }, request) => {
    const parsed = parseOnce(joinClubSchema, request);
    if (!parsed.ok) return parsed;
    const visitor = addresses.visitor(request);
    if (!(await visitor.spend('clubs'))) return refuse('rate-limited');
    if (!(await visitor.mayAdd())) return refuse('no-space');
    const { name } = parsed.value;
    if (lexicon.areRudeNames([name])) return refuse('rude-name');
    const joined = await clubs.run(id, (club) => decideJoin(club, name, newMemberId), {
      identity: parsed.identity,
      payer: visitor.account,
    });
    if (!joined.ok) return joined;
    const read = await clubs.read(id);
    if (!read.ok) return read;
    // Sent again after the owner has replaced the key, the request must not get the new one.
    if (read.club.issues.get(joined.memberId) !== 0) return refuse('forbidden');
    return keys.membership(read, joined.memberId);
  });

  /**
   * A wrong code counts against its address and never against a pupil. Past that limit, a code that
   * the address has given before still works, and so does every key.
   */
  const enterCode = forAnyone(200, async (opened, request) => {
    const parsed = parse(memberCodeSchema, request.body);
    if (!parsed.ok) return parsed;
    const visitor = addresses.visitor(request);
    const member = keys.holderOfCode(opened, parsed.value.code);
    const known = member && hashToken(keys.memberKey(opened, member.id));
    const mayKnow =
      (await visitor.spend('wrongMemberCodes', member ? 0 : 1)) ||
      (known !== undefined && (await visitor.knows(known)));
    if (!mayKnow) return refuse('rate-limited');
    if (!member || !known) return refuse('wrong-member-code');
    await visitor.learn(known);
    return keys.membership(opened, member.id);
  });

  const shareDaily = guardedBy(clubAccess)(['friend'], async ({ id, member }, request) => {
    const parsed = parse(dailyResultSchema, request.body);
    if (!parsed.ok) return parsed;
    const tokenHash = hashToken(parsed.value.token);
    const visitor = addresses.visitor(request);
    if (!(await visitor.mayAdd())) return refuse('no-space');
    const found = await roomAccess.find(visitor, parsed.value.code, (room) =>
      room.seatsByToken.has(tokenHash),
    );
    if (!found.ok) return found;
    const seat = found.loaded.room.seatsByToken.get(tokenHash);
    const played = seat ? dailyResultOf(found.loaded.room, seat) : refuse('unknown-player');
    if (!played.ok) return played;
    return clubs.run(id, (club) => decideDaily(club, member?.id ?? '', played.result), {
      payer: visitor.account,
    });
  });

  return Router()
    .get('/clubs/:id', preview)
    .post('/clubs/:id/members', jsonBody, join)
    .post('/clubs/:id/keys', jsonBody, enterCode)
    .post('/clubs/:id/daily', jsonBody, shareDaily);
}
