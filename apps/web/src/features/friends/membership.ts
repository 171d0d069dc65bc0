import { takeMemberSeat, type ClubAccess } from '@letreiro/client';
import type { Outcome } from '@letreiro/core';
import { pageOfClub } from '../../connection/clubs';
import { adoptFragment, toFragment } from '../../connection/credentials';

export const accessTo = (id: string, token: string): ClubAccess => ({
  url: location.origin,
  id,
  token,
});

export const pageOfFriends = (id: string): string => pageOfClub({ id, kind: 'friends' });

/** Takes a member's seat in one of the club's rooms, and remembers it as any other seat. */
export async function sitAsMember(code: string, memberKey: string): Promise<Outcome> {
  const seat = await takeMemberSeat(location.origin, code, memberKey);
  if (seat.ok) adoptFragment(code, toFragment({ token: seat.token }));
  return seat;
}
