import type { RoomView } from '@letreiro/core';
import { useState } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { useStandings } from '../../game/standings/from-view';
import { Podium } from '../../game/standings/Podium';
import { Standings } from '../../game/standings/Standings';
import { TeamBars } from '../../game/teams/TeamBars';
import { WinningTeams } from '../../game/teams/WinningTeams';

const LEADERS = 5;

/** The leaders. The rest come on request, so that a projected console shows nobody as last. */
export function Ranking({ view }: { view: RoomView }) {
  const text = useConsoleTexts();
  const entries = useStandings(view);
  const [whole, setWhole] = useState(false);
  const isFinal = view.room.phase === 'finished';
  const toggle = entries.length > LEADERS && (
    <Button size="small" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? text.onlyLeaders : text.everyone}
    </Button>
  );
  return (
    <Card title={text.standings} action={toggle}>
      {isFinal && <WinningTeams view={view} />}
      {!view.room.settings.sharedBoard && <TeamBars view={view} />}
      {isFinal && <Podium entries={entries} />}
      <Standings entries={entries} limit={whole ? undefined : LEADERS} />
    </Card>
  );
}
