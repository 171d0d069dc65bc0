import { useSyncExternalStore } from 'react';
import { toasts } from './toast';
import styles from './Toasts.module.css';

/** The live region behind `toast` and `announce`. */
export function Toasts() {
  const shown = useSyncExternalStore(toasts.subscribe, toasts.get, toasts.get);
  return (
    <div className={styles.toasts} role="status" aria-atomic={false}>
      {shown.map(({ id, text, tone }) => (
        <p
          key={id}
          className={tone === 'spoken' ? 'visually-hidden' : styles.toast}
          data-tone={tone}
        >
          {text}
        </p>
      ))}
    </div>
  );
}
