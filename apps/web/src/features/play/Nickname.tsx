import type { RoomView } from '@letreiro/core';
import { usePlayTexts } from '../../texts/play';
import { ownPlayer } from '../../connection/own-player';
import { isolated } from '../../game/players/PlayerName';
import { seatName } from '../../game/players/seat';
import styles from './play.module.css';

/** What the others call this seat, where that is not a name that its player typed. */
export function Nickname({ view }: { view: RoomView }) {
  const text = usePlayTexts();
  const own = ownPlayer(view);
  if (!own || !(view.room.settings.nicknames || view.me?.heldNames)) return null;
  return <p className={styles.remark}>{text.youAre(isolated(seatName(own)))}</p>;
}
