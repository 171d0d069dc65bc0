import type { PlayerView, RoomView } from '@letreiro/core';
import { useMemo, useState } from 'react';
import { useKeyDown } from '../../platform/useKeyDown';
import { useTicks } from '../../platform/useTicks';
import type { Following } from '../../game/rivals/FollowButton';
import { useGreenRows } from '../../game/rivals/green-rows';
import { contestants } from '../../game/round/progress';
import { direct, reasonFor, type Reason } from './director';
import { prospectsOf, type Prospects } from './prospects';

/** A round as the screens of those who look on draw it. */
export interface Broadcast extends Following, Prospects {
  view: RoomView;
  /** Those who have a board, with the boards as they are to be drawn. */
  players: PlayerView[];
  /** Who is in the large place: the spectator's choice, or else the director's. */
  featured: { player: PlayerView; reason: Reason } | null;
}

/**
 * Runs the director over a view, and lets a spectator take over. Escape gives the choice back.
 * `pinnedId` is whom to follow while nobody else is chosen.
 */
export function useBroadcast(view: RoomView, pinnedId: string | null = null): Broadcast {
  const shown = useGreenRows(view);
  const { phase, pausedAt } = view.room;
  const now = useTicks(phase === 'playing' && pausedAt === null);
  const { chances, winnerId } = useMemo(() => prospectsOf(view), [view]);
  const [seen, setSeen] = useState(() => ({
    shown,
    now,
    direction: direct(null, shown, now, chances),
  }));
  if (seen.shown !== shown || seen.now !== now) {
    setSeen({ shown, now, direction: direct(seen.direction, shown, now, chances) });
  }
  const [wantedId, follow] = useState<string | null>(null);
  useKeyDown(({ key }) => {
    if (key === 'Escape') follow(null);
  });

  const players = useMemo(() => contestants(shown), [shown]);
  const followed = players.find(({ id }) => id === (wantedId ?? pinnedId));
  const player = followed ?? players.find(({ id }) => id === seen.direction.shot?.playerId);
  return {
    view,
    players,
    chances,
    winnerId,
    featured: player ? { player, reason: reasonFor(player, shown, seen.direction) } : null,
    followedId: followed?.id ?? null,
    follow,
  };
}
