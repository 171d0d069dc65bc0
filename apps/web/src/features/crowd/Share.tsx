import { useLanguage } from '../../texts/loading';
import { PlayerName } from '../../game/players/PlayerName';
import { seatName } from '../../game/players/seat';
import styles from './crowd.module.css';
import type { Backed } from './shares';

/** A name over a bar as long as its share of the picks. */
export function Share({ player, share }: Backed) {
  const language = useLanguage();
  return (
    <span className={styles.share} style={{ '--share': share }}>
      <PlayerName name={seatName(player)} />{' '}
      {share > 0 && <b>{share.toLocaleString(language, { style: 'percent' })}</b>}
    </span>
  );
}
