import type { ConnectionState } from '@letreiro/client';
import { useCommonTexts } from '../texts/common';
import styles from './ConnectionBanner.module.css';

/** Floats under the header while the connection is down, so that nothing on the page moves. */
export function ConnectionBanner({ status }: Pick<ConnectionState, 'status'>) {
  const text = useCommonTexts().room;
  return (
    <div className={styles.banner} role="status" data-connection={status}>
      {(status === 'reconnecting' || status === 'unavailable') && <p>{text[status]}</p>}
    </div>
  );
}
