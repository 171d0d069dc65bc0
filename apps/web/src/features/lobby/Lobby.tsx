import { isPacedByGroup, mayNow } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useLobbyTexts } from '../../texts/lobby';
import { usePaceTexts } from '../../texts/pace';
import { useVettingTexts } from '../../texts/vetting';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { ActionBar } from '../../ui/frame/ActionBar';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ownPlayer } from '../../connection/own-player';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { seatName } from '../../game/players/seat';
import { Invite } from '../invite/Invite';
import { SeatMenu } from '../seat-menu/SeatMenu';
import { LongestMatch, SettingsSummary } from '../settings/SettingsSummary';
import { SpectatorsWarning } from '../settings/SpectatorsWarning';
import { HostSettings } from './HostSettings';
import styles from './lobby.module.css';
import { Roster } from './Roster';
import { useIsSecondTab } from './useIsSecondTab';
import { WatchSwitch } from './WatchSwitch';

/** Before a match: who is here, how to bring more, and what will be played. */
export function Lobby({ room }: { room: ConnectedRoom }) {
  const text = useLobbyTexts().room;
  const { spare } = useGameTexts().seatMenu;
  const { deputy } = usePaceTexts();
  const { waiting } = useVettingTexts();
  const send = useCommand(room.connection);
  const { code, view, pending } = room;
  const { settings, round } = view.room;
  const me = ownPlayer(view);
  const isSecondTab = useIsSecondTab(`${code}:${me?.id ?? ''}`);
  const amongFriends = isPacedByGroup(settings.kind);
  const hasControls = mayNow(room, 'configure');
  const mayStart = mayNow(room, 'start');
  return (
    <PageFrame width="wide" menu={<SeatMenu room={room} />}>
      <div className={styles.heading}>
        <h1>{text.welcome(isolated(me ? seatName(me) : ''))}</h1>
        {settings.label && <bdi>{settings.label}</bdi>}
        {me?.team !== undefined && (
          <strong>
            <TeamEmblem team={me.team} named />
          </strong>
        )}
      </div>
      {isSecondTab && (
        <Notice
          action={
            <LinkButton size="small" href="?spare">
              {spare}
            </LinkButton>
          }
        >
          {text.secondTab}
        </Notice>
      )}
      {hasControls && !view.host && <Notice>{deputy}</Notice>}
      {me && view.me?.heldNames && (
        <Notice>{waiting(isolated(seatName(me)), isolated(view.me.heldNames.join(' + ')))}</Notice>
      )}
      {me?.unranked && <Notice>{text.unranked}</Notice>}
      <div className={styles.columns}>
        <div>
          {(amongFriends || view.host) && (
            <Card title={text.invite}>
              <Invite code={code} />
            </Card>
          )}
          <Roster room={room} />
        </div>
        <div>
          <Card title={text.match}>
            {hasControls ? <HostSettings room={room} /> : <SettingsSummary settings={settings} />}
            {settings.pack && <p>{settings.pack.story}</p>}
            <LongestMatch settings={settings} />
            <SpectatorsWarning settings={settings} />
            <WatchSwitch room={room} />
          </Card>
        </div>
      </div>
      <ActionBar>
        {!hasControls && (
          <p role="status">
            {mayStart ? text.hostAway : text.waitingFor[amongFriends ? 'host' : 'teacher']}
          </p>
        )}
        {mayStart && (
          <Button
            variant="primary"
            size="large"
            icon="play"
            busy={pending.some(({ type }) => type === 'start')}
            onClick={() => void send({ type: 'start', round })}
          >
            {text.start}
          </Button>
        )}
      </ActionBar>
    </PageFrame>
  );
}
