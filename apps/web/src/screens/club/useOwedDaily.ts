import { shareDaily } from '@letreiro/client';
import type { FriendsView } from '@letreiro/core';
import { useEffect, useRef } from 'react';
import { useStore } from '../../platform/store';
import { dailySeats, isSameWord } from '../../features/alone/daily-seats';
import { accessTo } from '../../features/friends/membership';

/** Gives the club today's word, if it was played before joining or left before its result showed. */
export function useOwedDaily(
  club: FriendsView,
  memberKey: string,
  today: string | null,
  onShared: () => void,
): void {
  const seats = useStore(dailySeats);
  const sent = useRef(new Set<string>());
  useEffect(() => {
    for (const seat of seats) {
      const { day, code, token } = seat;
      const table = club.daily.find((other) => isSameWord(other, seat));
      const isIn = table?.entries.some(({ memberId }) => memberId === club.me);
      if (day !== today || isIn || sent.current.has(code)) continue;
      sent.current.add(code);
      void shareDaily(accessTo(club.id, memberKey), { code, token }).then((reply) => {
        if (reply.ok) onShared();
        // Lost to bad wifi, it goes again when the club is next read.
        else if (reply.error.code === 'unavailable') sent.current.delete(code);
      });
    }
  }, [seats, club, memberKey, today, onShared]);
}
