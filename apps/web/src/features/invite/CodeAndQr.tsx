import type { ReactNode } from 'react';
import { QrCode } from '../../ui/sharing/QrCode';
import { RoomCode } from './RoomCode';

interface Props {
  code: string;
  link: string;
  hidden: boolean;
  /** The screen's own style sheet, which sizes the three parts. */
  styles: Partial<Record<'written' | 'code' | 'qr', string>>;
  above?: ReactNode;
  children: ReactNode;
}

/** A room's code with the words around it, and its QR code. A streamer's screen gives away neither. */
export function CodeAndQr({ code, link, hidden, styles, above, children }: Props) {
  return (
    <>
      <div className={styles.written}>
        {above}
        <p className={styles.code}>
          <RoomCode code={code} hidden={hidden} />
        </p>
        {children}
      </div>
      {!hidden && (
        <div className={styles.qr}>
          <QrCode text={link} />
        </div>
      )}
    </>
  );
}
