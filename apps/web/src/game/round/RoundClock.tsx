import type { RoomInfo } from '@letreiro/core';
import { Clock } from '../../ui/signboard/Clock';

interface Props {
  room: RoomInfo;
  now: () => number;
  size?: 'small' | 'medium';
}

/** The room's clock, while a round that has one is on. */
export function RoundClock({ room: { phase, deadline, pausedAt }, now, size }: Props) {
  if (phase !== 'playing' || deadline === null) return null;
  const pausedWith = pausedAt === null ? null : Math.max(0, deadline - pausedAt);
  return <Clock {...{ deadline, now, pausedWith, size }} />;
}
