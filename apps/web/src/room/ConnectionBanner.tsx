import type { ConnectionState } from '@letreiro/client';
import { useMessages } from '../i18n/messages';
import styles from './ConnectionBanner.module.css';
import { messages } from './messages';

/** Floats under the header while the connection is down, so that nothing on the page moves. */
export function ConnectionBanner({ status }: Pick<ConnectionState, 'status'>) {
  const text = useMessages(messages);
  return (
    <div className={styles.banner} role="status" data-connection={status}>
      {(status === 'reconnecting' || status === 'unavailable') && <p>{text[status]}</p>}
    </div>
  );
}
