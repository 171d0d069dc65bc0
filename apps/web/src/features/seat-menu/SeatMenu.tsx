import { isGroupRoom, mayNow } from '@letreiro/core';
import { useState } from 'react';
import { useGameTexts } from '../../texts/game';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode } from '../../ui/sharing/QrCode';
import { toFragment, useCredentials } from '../../connection/credentials';
import type { ConnectedRoom } from '../../connection/useRoom';
import { StreamerSwitch } from '../invite/StreamerSwitch';
import { StreamLink } from '../invite/StreamLink';
import { useInvite } from '../invite/useInvite';
import { HostControls } from './HostControls';
import { OwnSeat } from './OwnSeat';
import styles from './SeatMenu.module.css';

/** What a player can do with their seat, and a host with the room, from any screen. */
export function SeatMenu({ room }: { room: ConnectedRoom }) {
  const text = useGameTexts().seatMenu;
  const { link, hidden } = useInvite(room.code);
  const { spare } = useCredentials(room.code);
  const [moving, setMoving] = useState(false);
  const { kind } = room.view.room.settings;
  const privateLink = link + toFragment(room);
  const isShared = isGroupRoom(kind);
  return (
    <>
      {mayNow(room, 'lock') && isShared && <HostControls room={room} />}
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
      {isShared && <OwnSeat room={room} spare={spare} />}
      <StreamerSwitch />
      <StreamLink room={room} />
    </>
  );
}
