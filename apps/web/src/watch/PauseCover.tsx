import { Icon } from '../controls/Icon';
import { useMessages } from '../i18n/messages';
import { messages } from './messages';
import styles from './watch.module.css';

/** Stands in for the boards while the game is paused. It scales with the font size around it. */
export function PauseCover() {
  const text = useMessages(messages);
  return (
    <div className={styles.paused} role="status">
      <Icon name="pause" />
      <strong>{text.paused}</strong>
      <p>{text.pausedHint}</p>
    </div>
  );
}
