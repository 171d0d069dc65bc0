import { awaited } from '@letreiro/core';
import { usePaceTexts } from '../../texts/pace';
import { useSecondsLeft } from '../../ui/signboard/useSecondsLeft';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated } from '../players/PlayerName';
import { contestants } from './progress';

const NAMES_SHOWN = 3;

/** Why a round that looks over goes on: whom it waits for, or a removal that can still be undone. */
export function useHold(live: ConnectedRoom): string | null {
  const text = usePaceTexts();
  const { now } = live.connection;
  const { deadline, undoUntil = 0, pausedAt } = live.view.room;
  const isTimeUp = useSecondsLeft(deadline ?? 0, now) === 0;
  const undoSeconds = useSecondsLeft(undoUntil, now);
  if (pausedAt !== null) return null;

  const names = awaited(live, isTimeUp ? Infinity : 0).map(({ name }) => isolated(name));
  if (names.length > 0) {
    return text.awaiting(names.slice(0, NAMES_SHOWN).join(', '), names.length - NAMES_SHOWN);
  }
  const allAreDone = contestants(live.view).every(({ result }) => result);
  return undoSeconds > 0 && allAreDone ? text.undoTime(undoSeconds) : null;
}
