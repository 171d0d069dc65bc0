import type { RoomInfo } from '@letreiro/core';
import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { useConsoleTexts } from '../../texts/console';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { RoomGate } from '../../connection/RoomGate';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { SharedBoard } from '../../game/shared-board/SharedBoard';
import { ClassLinks } from '../../features/class/ClassLinks';
import { Invite } from '../../features/invite/Invite';
import { StreamerSwitch } from '../../features/invite/StreamerSwitch';
import { StreamLink } from '../../features/invite/StreamLink';
import { PastMatches } from '../../features/story/PastMatches';
import styles from './console.module.css';
import { Door } from './Door';
import { HeldNames } from './HeldNames';
import { Misspellings } from './Misspellings';
import { NotSaving } from './NotSaving';
import { Pace } from './Pace';
import { Ranking } from './Ranking';
import { RoomOptions } from './RoomOptions';
import { Roster } from './Roster';
import { Secrets } from './Secrets';
import { TeamTotals } from './TeamTotals';

/** The host's console, at /r/CODE/host. */
export function ConsoleScreen() {
  const [deleted, setDeleted] = useState<RoomInfo | null>(null);
  if (deleted) return <Deleted inClass={deleted.club === 'class'} />;
  return (
    <RoomGate as="host">
      {(room) => <Console {...room} onDeleted={() => setDeleted(room.view.room)} />}
    </RoomGate>
  );
}

function Deleted({ inClass }: { inClass: boolean }) {
  const text = useConsoleTexts();
  const { classes } = useClassTexts();
  const again = (
    <LinkButton variant="primary" href={inClass ? '/class' : '/classroom'}>
      {inClass ? classes.title : text.newRoom}
    </LinkButton>
  );
  return (
    <PageFrame>
      <ErrorState sign="OK" title={text.deleted} action={again}>
        {inClass ? text.gradesStay : text.deletedHint}
      </ErrorState>
    </PageFrame>
  );
}

function Console({ onDeleted, ...live }: ConnectedRoom & { onDeleted: () => void }) {
  const text = useConsoleTexts();
  const { code, connection, view } = live;
  const controlled = { ...live, send: useCommand(connection) };
  const { phase, round, settings } = view.room;
  const teacher = view.host?.teacher;
  const invite = !settings.sharedBoard && (
    <Card title={text.invite}>
      <Invite code={code} />
    </Card>
  );
  return (
    <PageFrame
      width="wide"
      menu={
        <>
          <StreamerSwitch />
          <StreamLink room={live} />
        </>
      }
    >
      <h1 className={styles.title}>
        <bdi>{settings.label || text.title}</bdi> {settings.label && <small>{text.title}</small>}
      </h1>
      {view.room.club === 'class' && <ClassLinks code={code} />}
      <NotSaving {...live} />
      <Pace {...controlled} />
      {settings.sharedBoard && (phase === 'playing' || phase === 'results') && (
        <div className={styles.shared}>
          <SharedBoard connection={connection} view={view} />
        </div>
      )}
      <div className={styles.columns}>
        <div className={styles.column}>
          <Door {...controlled} />
          <HeldNames {...controlled} />
          {phase === 'lobby' && invite}
          {phase === 'finished' && <Ranking view={view} />}
          <Roster {...controlled} />
          {phase !== 'lobby' && invite}
        </div>
        <div className={styles.column}>
          <Misspellings {...controlled} />
          {teacher && <Secrets key={round} {...controlled} teacher={teacher} />}
          {phase !== 'lobby' && phase !== 'finished' && (
            <Ranking key={`ranking${round}`} view={view} />
          )}
          {settings.teams > 0 && !settings.sharedBoard && <TeamTotals {...controlled} />}
          <PastMatches room={live} />
          <RoomOptions {...controlled} onDeleted={onDeleted} />
        </div>
      </div>
    </PageFrame>
  );
}
