import type { RoomInfo } from '@letreiro/core';
import { usePaceTexts } from '../../texts/pace';
import { useWatchTexts } from '../../texts/watch';
import { Icon } from '../../ui/controls/Icon';
import styles from './PauseCover.module.css';

/** Stands in for the boards while the game is paused. It scales with the font size around it. */
export function PauseCover({ room }: { room: RoomInfo }) {
  const { outage } = usePaceTexts();
  const text = useWatchTexts();
  return (
    <div className={styles.paused} role="status">
      <Icon name="pause" />
      <strong>{text.paused}</strong>
      <p>{room.outage ? outage : text.pausedHint}</p>
    </div>
  );
}
