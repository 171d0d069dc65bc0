import type { ReactNode } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { Notice } from '../../ui/feedback/Notice';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode } from '../../ui/sharing/QrCode';
import { NetworkHelp } from '../../features/invite/NetworkHelp';
import { useReach } from '../../features/invite/useInvite';
import styles from './console.module.css';

/** A link that carries a token to another device, as a QR code and to copy. */
export function PrivateLink({ path, children }: { path: string; children: ReactNode }) {
  const text = useConsoleTexts();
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
