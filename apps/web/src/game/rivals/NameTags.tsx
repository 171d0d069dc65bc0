import type { PlayerView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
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
  const { notes } = useGameTexts();
  return (
    <ul
      className={styles.tags}
      style={columns ? { '--columns': columns, '--narrowest': '0px' } : {}}
    >
      {players.map((player) => (
        <li key={player.id} data-shared={Boolean(player.partners?.length)}>
          {player.team !== undefined && <TeamEmblem team={player.team} />}
          <PlayerName name={seatName(player)} />
          {player.bot && <small>{notes.bot}</small>}
        </li>
      ))}
    </ul>
  );
}
