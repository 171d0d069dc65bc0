import type { ReactNode } from 'react';
import { Notice } from '../feedback/Notice';
import { useMessages } from '../i18n/messages';
import { NetworkHelp } from '../invite/NetworkHelp';
import { useReach } from '../invite/useInvite';
import { CopyButton } from '../sharing/CopyButton';
import { QrCode } from '../sharing/QrCode';
import styles from './console.module.css';
import { messages } from './messages';

/** A link that carries a token to another device, as a QR code and to copy. */
export function PrivateLink({ path, children }: { path: string; children: ReactNode }) {
  const text = useMessages(messages);
  const reach = useReach();
  const link = reach.origin + path;
  return (
    <>
      <Notice tone="warning">{children}</Notice>
      <div className={styles.code}>
        <QrCode text={link} />
      </div>
      <CopyButton text={link}>{text.copyLink}</CopyButton>
      <NetworkHelp {...reach} />
    </>
  );
}
