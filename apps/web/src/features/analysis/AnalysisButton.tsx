import { lazy, Suspense, useState } from 'react';
import { useGameTexts } from '../../texts/game';
import { withTexts } from '../../texts/loading';
import { Button, type ButtonLook } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { NotLoaded } from '../../ui/feedback/NotLoaded';
import { Loading } from '../../ui/feedback/states';
import type { AnalysedRound } from './analysed-round';

// A failed download must not take the room's page down with it.
const RoundAnalysis = lazy(() =>
  import('./RoundAnalysis').then(withTexts, () => ({ default: () => <NotLoaded failed /> })),
);

/** Opens the analysis of a round. */
export function AnalysisButton({ variant, size, ...round }: AnalysedRound & ButtonLook) {
  const text = useGameTexts().analysisButton;
  // The dialog keeps the round that it was opened on, even if the next one starts meanwhile.
  const [opened, setOpened] = useState<AnalysedRound | null>(null);
  return (
    <>
      <Button icon="chart" variant={variant} size={size} onClick={() => setOpened(round)}>
        {text.open}
      </Button>
      <Dialog open={opened !== null} title={text.title} onClose={() => setOpened(null)}>
        <Suspense fallback={<Loading />}>{opened && <RoundAnalysis {...opened} />}</Suspense>
      </Dialog>
    </>
  );
}
