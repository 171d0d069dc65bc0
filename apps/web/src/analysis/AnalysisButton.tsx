import type { Language, PlayedRound } from '@letreiro/core';
import { lazy, Suspense, useState } from 'react';
import { Button, type ButtonLook } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Loading } from '../feedback/states';
import { defineMessages, useMessages } from '../i18n/messages';
import { NotLoaded } from '../room/later';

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

/** One of this seat's revealed rounds. */
export interface AnalysedRound {
  code: string;
  token: string;
  played: PlayedRound;
  /** The room's language. */
  language: Language;
}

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
