import type { ReactNode } from 'react';
import { usePaceTexts } from '../../texts/pace';
import { useSecondsLeft } from '../../ui/signboard/useSecondsLeft';

/** A round that is due comes within this. Later, the room is waiting for a player to connect. */
const OVERDUE_MS = 2000;

interface Props {
  nextAt: number;
  now: () => number;
  children: (seconds: number) => ReactNode;
}

/** Counts down to the next round and then, rather than stand at zero, says what holds it up. */
export function UntilNextRound({ nextAt, now, children }: Props) {
  const text = usePaceTexts();
  const seconds = useSecondsLeft(nextAt, now);
  const isOverdue = useSecondsLeft(nextAt + OVERDUE_MS, now) === 0;
  return isOverdue ? <small role="status">{text.awaitingAnyone}</small> : children(seconds);
}
