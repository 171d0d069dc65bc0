import type { RoomView } from '@letreiro/core';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { useStandings } from '../standings/from-view';
import { Podium } from '../standings/Podium';
import { Standings } from '../standings/Standings';
import { messages } from './messages';

const LEADERS = 5;

/** The leaders. The rest come on request, so that a projected console shows nobody as last. */
export function Ranking({ view }: { view: RoomView }) {
  const text = useMessages(messages);
  const entries = useStandings(view);
  const [whole, setWhole] = useState(false);
  const toggle = entries.length > LEADERS && (
    <Button size="small" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? text.onlyLeaders : text.everyone}
    </Button>
  );
  return (
    <Card title={text.standings} action={toggle}>
      {view.room.phase === 'finished' && <Podium entries={entries} />}
      <Standings entries={entries} limit={whole ? undefined : LEADERS} />
    </Card>
  );
}
