import { previewRoom, readFriends } from '@letreiro/client';
import type { FriendsView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStore } from '../../platform/store';
import { keptClubs } from '../../connection/clubs';
import type { ConnectedRoom } from '../../connection/useRoom';
import { accessTo } from './membership';

/** The club that a room belongs to, with the match that has just ended. Null for all but a member. */
export function useRoomClub({ code, view, status }: ConnectedRoom): FriendsView | null {
  const clubs = useStore(keptClubs);
  const [club, setClub] = useState<FriendsView | null>(null);
  const canAsk = view.room.club === 'friends' && status === 'online' && Boolean(view.me?.replayId);
  useEffect(() => {
    async function read() {
      const room = await previewRoom(location.origin, code);
      const kept = clubs.find(({ id }) => room.ok && id === room.club?.id);
      const reply = kept?.memberKey && (await readFriends(accessTo(kept.id, kept.memberKey)));
      if (reply && reply.ok) setClub(reply);
    }
    if (canAsk) void read();
  }, [code, canAsk, clubs]);
  return club;
}
