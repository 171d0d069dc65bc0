import { hasOwnPace, type RoomView } from '@letreiro/core';
import type { ReactNode } from 'react';
import { useGameTexts } from '../../texts/game';
import { useResultsTexts } from '../../texts/results';
import { ownPlayer } from '../../connection/own-player';
import { Headline } from './Headline';

/** How this seat's round went. */
export function Verdict({ view, children }: { view: RoomView; children?: ReactNode }) {
  const text = useResultsTexts();
  const { points } = useGameTexts().standings;
  const result = view.me?.play?.result;
  if (!result) {
    const own = ownPlayer(view);
    const competes = own && !own.watching && own.outAfter === undefined;
    const playsNext = competes && view.room.round < view.room.lastRound;
    return <Headline title={playsNext ? text.playsNext : text.watching}>{children}</Headline>;
  }
  if (hasOwnPace(view.room.settings.mode)) {
    return (
      <Headline title={text.wordsSolved(ownPlayer(view)?.score.solved ?? 0)}>{children}</Headline>
    );
  }
  return (
    <Headline title={result.solved ? text.solved(result.guesses) : text.failed}>
      {result.points > 0 && <strong>+{points(result.points)} </strong>}
      {children}
    </Headline>
  );
}
