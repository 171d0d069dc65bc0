import type { RoomView } from '@letreiro/core';
import { Stands } from './Stands';
import { useCommentary } from './useCommentary';

/** The round at hand, live. It fits its container's width, and grows downwards. */
export function WatchView({ view }: { view: RoomView }) {
  return <Stands view={view} remarks={useCommentary(view)} />;
}
