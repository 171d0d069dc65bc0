import { useInviteTexts } from '../../texts/invite';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode } from '../../ui/sharing/QrCode';
import { FlapText } from '../../ui/signboard/FlapText';
import styles from './Invite.module.css';
import { NetworkHelp } from './NetworkHelp';
import { Unreached } from './Unreached';
import { useInvite } from './useInvite';

/** A room's code on flaps, scaled by the font size around it. A streamer's shows as dots. */
export function RoomCode({ code, hidden }: { code: string; hidden: boolean }) {
  const text = useInviteTexts();
  return (
    <FlapText
      text={hidden ? '•'.repeat(code.length) : code}
      label={hidden ? text.hidden : text.code([...code].join(' '))}
      tone="accent"
    />
  );
}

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
