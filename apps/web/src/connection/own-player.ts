import type { PlayerView, RoomView } from '@letreiro/core';

/** The reader's own seat, as the others see it. */
export const ownPlayer = ({ players, me }: RoomView): PlayerView | undefined =>
  players.find(({ id }) => id === me?.playerId);
