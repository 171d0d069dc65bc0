import type { PlayerView } from '@letreiro/core';
import { useWatchTexts } from '../../texts/watch';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import { seatName } from '../players/seat';
import styles from './NameTags.module.css';

interface Props {
  players: readonly PlayerView[];
  /** Left out, as many as fit. */
  columns?: number;
}

/** Names on tags, each of which flips in as its player arrives. */
export function NameTags({ players, columns }: Props) {
  const text = useWatchTexts();
  return (
    <ul
      className={styles.tags}
      style={columns ? { '--columns': columns, '--narrowest': '0px' } : {}}
    >
      {players.map((player) => (
        <li key={player.id}>
          {player.team !== undefined && <TeamEmblem team={player.team} />}
          <PlayerName name={seatName(player)} />
          {player.bot && <small>{text.bot}</small>}
        </li>
      ))}
    </ul>
  );
}
