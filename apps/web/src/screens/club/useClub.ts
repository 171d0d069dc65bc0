import { previewClub, readFriends } from '@letreiro/client';
import { isClass, refuse, type ClubPreview, type FriendsView, type Outcome } from '@letreiro/core';
import { useCallback, useEffect } from 'react';
import { usePolled } from '../../platform/usePolled';
import { keepClub, keptClub } from '../../connection/clubs';
import { accessTo } from '../../features/friends/membership';

const ASK_EVERY_MS = 10_000;

/** A club as a member sees it or, without `standings`, as anyone with its link does. */
export type ClubReply = Outcome<FriendsView | ClubPreview>;

async function read(
  id: string,
  memberKey: string | undefined,
  season?: number,
): Promise<ClubReply> {
  if (memberKey) {
    const reply = await readFriends(accessTo(id, memberKey), season);
    // A member who was removed is a stranger again, and may join anew.
    if (reply.ok || reply.error.code !== 'forbidden') return reply;
  }
  const preview = await previewClub(location.origin, id);
  return preview.ok && isClass(preview) ? refuse('club-not-found') : preview;
}

/** A club, kept current while the page is in sight. Null until it arrives. */
export function useClub(id: string, memberKey: string | undefined, season: number | undefined) {
  const ask = useCallback(() => read(id, memberKey, season), [id, memberKey, season]);
  const { reply: club, refresh } = usePolled<FriendsView | ClubPreview>(ask, ASK_EVERY_MS);
  const name = club?.ok ? club.name : null;
  useEffect(() => {
    if (name !== null && keptClub(id)) keepClub({ id, kind: 'friends', name });
  }, [id, name]);
  return { club, refresh: () => void refresh() };
}
