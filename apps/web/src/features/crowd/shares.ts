import type { PlayerView, RoomView } from '@letreiro/core';

/** A player with their part, from 0 to 1, of the crowd's picks. */
export interface Backed {
  player: PlayerView;
  share: number;
}

/** The picks for the round at hand, in the players' order. */
export function sharesOf({ room, players, crowd }: RoomView): { backed: Backed[]; total: number } {
  const picks = crowd?.round === room.round ? crowd.picks : {};
  const total = players.reduce((sum, { id }) => sum + (picks[id] ?? 0), 0);
  const backed = players.map((player) => ({
    player,
    share: (picks[player.id] ?? 0) / (total || 1),
  }));
  return { backed, total };
}
