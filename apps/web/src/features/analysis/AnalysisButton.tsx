import { lazy, Suspense, useState } from 'react';
import { defineMessages, useMessages } from '../../platform/messages';
import { Button, type ButtonLook } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { NotLoaded } from '../../ui/feedback/NotLoaded';
import { Loading } from '../../ui/feedback/states';
import type { AnalysedRound } from './analysed-round';

// A failed download must not take the room's page down with it.
const RoundAnalysis = lazy(() =>
  import('./RoundAnalysis').catch(() => ({ default: () => <NotLoaded failed /> })),
);

/** Kept apart from the dialog's messages, which load with it. */
const messages = defineMessages({
  'pt-BR': { open: 'Ver análise', title: 'Análise da rodada' },
  en: { open: 'See analysis', title: 'Round analysis' },
  es: { open: 'Ver análisis', title: 'Análisis de la ronda' },
});

/** Opens the analysis of a round. */
export function AnalysisButton({ variant, size, ...round }: AnalysedRound & ButtonLook) {
  const text = useMessages(messages);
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
