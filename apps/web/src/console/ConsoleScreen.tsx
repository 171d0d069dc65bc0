'use client';

import { useState } from 'react';
import { LinkButton } from '../controls/Button';
import { ErrorState } from '../feedback/states';
import { Card } from '../frame/Card';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { Invite } from '../invite/Invite';
import { StreamerSwitch } from '../invite/StreamerSwitch';
import { RoomGate } from '../room/RoomGate';
import { useCommand } from '../room/useCommand';
import type { LiveRoom } from '../room/useRoom';
import { SharedBoard } from '../shared-board/SharedBoard';
import styles from './console.module.css';
import { Door } from './Door';
import { messages } from './messages';
import { Pace } from './Pace';
import { Ranking } from './Ranking';
import { RoomOptions } from './RoomOptions';
import { Roster } from './Roster';
import { Secrets } from './Secrets';
import { Teams } from './Teams';

/** The host's console, at /r/CODE/host. */
export function ConsoleScreen() {
  const text = useMessages(messages);
  const [deleted, setDeleted] = useState(false);
  if (!deleted) {
    return (
      <RoomGate as="host">
        {(room) => <Console {...room} onDeleted={() => setDeleted(true)} />}
      </RoomGate>
    );
  }
  const again = (
    <LinkButton variant="primary" href="/classroom">
      {text.newRoom}
    </LinkButton>
  );
  return (
    <PageFrame>
      <ErrorState sign="OK" title={text.deleted} action={again}>
        {text.deletedHint}
      </ErrorState>
    </PageFrame>
  );
}

function Console({ onDeleted, ...live }: LiveRoom & { onDeleted: () => void }) {
  const text = useMessages(messages);
  const { code, connection, view } = live;
  const desk = { ...live, send: useCommand(connection) };
  const { phase, round, settings } = view.room;
  const teacher = view.host?.teacher;
  const invite = !settings.sharedBoard && (
    <Card title={text.invite}>
      <Invite code={code} />
    </Card>
  );
  return (
    <PageFrame width="wide" menu={<StreamerSwitch />}>
      <h1 className={styles.title}>
        <bdi>{settings.label || text.title}</bdi> {settings.label && <small>{text.title}</small>}
      </h1>
      <Pace {...desk} />
      {settings.sharedBoard && (phase === 'playing' || phase === 'results') && (
        <div className={styles.shared}>
          <SharedBoard connection={connection} view={view} />
        </div>
      )}
      <div className={styles.columns}>
        <div className={styles.column}>
          <Door {...desk} />
          {phase === 'lobby' && invite}
          {phase === 'finished' && <Ranking view={view} />}
          <Roster {...desk} />
          {phase !== 'lobby' && invite}
        </div>
        <div className={styles.column}>
          {teacher && <Secrets key={round} {...desk} teacher={teacher} />}
          {phase !== 'lobby' && phase !== 'finished' && (
            <Ranking key={`ranking${round}`} view={view} />
          )}
          {settings.teams > 0 && !settings.sharedBoard && <Teams {...desk} />}
          <RoomOptions {...desk} onDeleted={onDeleted} />
        </div>
      </div>
    </PageFrame>
  );
}
