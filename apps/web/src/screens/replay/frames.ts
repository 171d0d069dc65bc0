import { applyChanges, type Replay, type RoomView } from '@letreiro/core';
import { commentate, type Remark } from '../../features/stands/commentary';

/** One moment of a replay. */
export interface Frame {
  at: number;
  view: RoomView;
  remarks: Remark[];
  /** How long it stays on screen at normal speed. */
  holdMs: number;
}

/** Thinking time and a teacher's breaks are cut down to this. */
const LONGEST_WAIT_MS = 1500;
/** A reveal stays long enough to be read, even if the host moved on at once. */
const REVEAL_MS = 4000;

/** Every moment worth showing. Frames share the players that did not change, so they are light. */
export function framesOf({ start, steps }: Replay): Frame[] {
  const frames: Frame[] = [];
  let view = start;
  let remarks: Remark[] = [];
  steps.forEach(({ at, changes }, index) => {
    const before = view;
    view = applyChanges(before, changes);
    remarks = commentate(remarks, before, view);
    const { phase, pausedAt } = view.room;
    if (phase === 'countdown' || pausedAt !== null) return;
    const waited = Math.min(LONGEST_WAIT_MS, (steps[index + 1]?.at ?? at) - at);
    const isReveal = phase === 'results' && before.room.phase !== 'results';
    frames.push({ at, view, remarks, holdMs: isReveal ? REVEAL_MS : waited });
  });
  return frames;
}
