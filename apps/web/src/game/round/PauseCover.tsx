import type { RoomInfo } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { Icon } from '../../ui/controls/Icon';
import styles from './PauseCover.module.css';

/** Stands in for the boards while the game is paused. It scales with the font size around it. */
export function PauseCover({ room }: { room: RoomInfo }) {
  const text = useGameTexts().pause;
  return (
    <div className={styles.paused} role="status">
      <Icon name="pause" />
      <strong>{text.title}</strong>
      <p>{room.outage ? text.outage : text.hint}</p>
    </div>
  );
}
