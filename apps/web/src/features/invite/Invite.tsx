import { useInviteTexts } from '../../texts/invite';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { CodeAndQr } from './CodeAndQr';
import styles from './Invite.module.css';
import { NetworkHelp } from './NetworkHelp';
import { Unreached } from './Unreached';
import { useInvite } from './useInvite';

/** Everything that brings someone to a room: code, link, QR code, and help with the network. */
export function Invite({ code }: { code: string }) {
  const text = useInviteTexts();
  const { link, hidden, ...reach } = useInvite(code);
  return (
    <div className={styles.invite}>
      <div className={styles.ways}>
        <CodeAndQr {...{ code, link, hidden, styles }}>
          <p className={styles.link} translate="no">
            {hidden ? text.hidden : link.replace(/^https?:\/\//, '')}
          </p>
          <CopyButton text={link} share>
            {text.share}
          </CopyButton>
        </CodeAndQr>
      </div>
      <Unreached {...reach} />
      <NetworkHelp {...reach} />
    </div>
  );
}
