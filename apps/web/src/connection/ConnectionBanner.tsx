import type { ConnectionState } from '@letreiro/client';
import { useMessages } from '../platform/messages';
import { messages } from '../texts/room';
import styles from './ConnectionBanner.module.css';

/** Floats under the header while the connection is down, so that nothing on the page moves. */
export function ConnectionBanner({ status }: Pick<ConnectionState, 'status'>) {
  const text = useMessages(messages);
  return (
    <div className={styles.banner} role="status" data-connection={status}>
      {(status === 'reconnecting' || status === 'unavailable') && <p>{text[status]}</p>}
    </div>
  );
}
