import { useInviteTexts } from '../../texts/invite';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode } from '../../ui/sharing/QrCode';
import styles from './Invite.module.css';
import { NetworkHelp } from './NetworkHelp';
import { RoomCode } from './RoomCode';
import { Unreached } from './Unreached';
import { useInvite } from './useInvite';

/** Everything that brings someone to a room: code, link, QR code, and help with the network. */
export function Invite({ code }: { code: string }) {
  const text = useInviteTexts();
  const { link, hidden, ...reach } = useInvite(code);
  return (
    <div className={styles.invite}>
      <div className={styles.ways}>
        <div className={styles.written}>
          <p className={styles.code}>
            <RoomCode code={code} hidden={hidden} />
          </p>
          <p className={styles.link} translate="no">
            {hidden ? text.hidden : link.replace(/^https?:\/\//, '')}
          </p>
          <CopyButton text={link} share>
            {text.share}
          </CopyButton>
        </div>
        {!hidden && (
          <div className={styles.qr}>
            <QrCode text={link} />
          </div>
        )}
      </div>
      <Unreached {...reach} />
      <NetworkHelp {...reach} />
    </div>
  );
}
