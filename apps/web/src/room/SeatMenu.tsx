import { useState } from 'react';
import { Button, LinkButton } from '../controls/Button';
import { Switch } from '../controls/Switch';
import { Notice } from '../feedback/Notice';
import { useMessages } from '../i18n/messages';
import { StreamerSwitch } from '../invite/StreamerSwitch';
import { useInvite } from '../invite/useInvite';
import { CopyButton } from '../sharing/CopyButton';
import { QrCode } from '../sharing/QrCode';
import { toFragment, useCredentials } from './credentials';
import { messages } from './menu-messages';
import styles from './SeatMenu.module.css';
import { useCommand } from './useCommand';
import type { LiveRoom } from './useRoom';

function HostControls({ room: { connection, view } }: { room: LiveRoom }) {
  const text = useMessages(messages);
  const send = useCommand(connection);
  const { phase, round, pausedAt, locked, reactions } = view.room;
  const pace = (type: 'pause' | 'resume' | 'end' | 'finish') => (
    <Button size="small" onClick={() => void send({ type, round })}>
      {text[type]}
    </Button>
  );
  return (
    <>
      {phase !== 'lobby' && phase !== 'finished' && (
        <div className={styles.buttons}>
          {phase !== 'results' && pace(pausedAt === null ? 'pause' : 'resume')}
          {phase === 'playing' && pace('end')}
          {pace('finish')}
        </div>
      )}
      <Switch
        label={text.lock}
        checked={locked}
        onChange={(locked) => void send({ type: 'lock', locked })}
      />
      <Switch
        label={text.reactions}
        checked={reactions}
        onChange={(allowed) => void send({ type: 'allow-reactions', allowed })}
      />
    </>
  );
}

/** What a player can do with their seat, and a host with the room, from any screen. */
export function SeatMenu({ room }: { room: LiveRoom }) {
  const text = useMessages(messages);
  const { link, hidden } = useInvite(room.code);
  const { spare } = useCredentials(room.code);
  const [moving, setMoving] = useState(false);
  const { kind } = room.view.room.settings;
  const privateLink = link + toFragment(room);
  const isShared = kind === 'friends' || kind === 'classroom';
  return (
    <>
      {room.view.host && isShared && <HostControls room={room} />}
      <div className={styles.buttons}>
        {isShared && (
          <CopyButton size="small" text={link} share>
            {text.invite}
          </CopyButton>
        )}
        <Button
          size="small"
          icon="screen"
          aria-expanded={moving}
          onClick={() => setMoving(!moving)}
        >
          {text.elsewhere}
        </Button>
        {isShared && !spare && (
          <LinkButton size="small" icon="person" href="?spare">
            {text.spare}
          </LinkButton>
        )}
      </div>
      {moving && (
        <div className={styles.elsewhere}>
          <Notice tone="warning">{text.keepPrivate}</Notice>
          {!hidden && <QrCode text={privateLink} />}
          <CopyButton text={privateLink}>{text.copyPrivate}</CopyButton>
        </div>
      )}
      <StreamerSwitch />
    </>
  );
}
