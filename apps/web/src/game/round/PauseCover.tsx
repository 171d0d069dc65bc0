import { useMessages } from '../../platform/messages';
import { messages } from '../../texts/watch';
import { Icon } from '../../ui/controls/Icon';
import styles from './PauseCover.module.css';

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
