import { readFriends } from '@letreiro/client';
import { keepClub, type KeptClub } from '../../connection/clubs';
import { accessTo, pageOfFriends } from '../../features/friends/membership';

type Keys = Pick<KeptClub, 'memberKey' | 'ownerToken'>;

/** A link that opens the club as one member. A fragment never reaches a server or its logs. */
export function accessLink(origin: string, id: string, { memberKey, ownerToken }: Keys): string {
  const keys = new URLSearchParams({
    ...(memberKey && { key: memberKey }),
    ...(ownerToken && { owner: ownerToken }),
  });
  return `${origin}${pageOfFriends(id)}#${keys.toString()}`;
}

/** Keeps the keys that the address carries. Each is tried first, so that a bad link displaces nothing. */
export async function adoptAccessLink(id: string): Promise<void> {
  const carried = new URLSearchParams(location.hash.slice(1));
  for (const [field, token] of [
    ['ownerToken', carried.get('owner')],
    ['memberKey', carried.get('key')],
  ] as const) {
    if (!token) continue;
    const club = await readFriends(accessTo(id, token));
    if (club.ok) keepClub({ id, kind: 'friends', name: club.name, [field]: token });
    // Left in the address, the link works at the next reload.
    else if (club.error.code === 'unavailable') return;
  }
  history.replaceState(null, '', location.pathname);
}
