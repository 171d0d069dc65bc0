import type { RoomView } from '@letreiro/core';
import { useRankingTexts } from '../../texts/ranking';
import { TeamEmblem } from '../players/TeamEmblem';
import { winningTeams } from './scores';
import styles from './WinningTeams.module.css';

/** Goes above a podium, since a team's win comes before any player's. It scales with the font size. */
export function WinningTeams({ view }: { view: RoomView }) {
  const text = useRankingTexts();
  const winners = winningTeams(view);
  if (winners.length === 0) return null;
  return (
    <h2 className={styles.winners} data-tied={winners.length > 1}>
      {text.winningTeams(winners.length)}
      {winners.map((team) => (
        <TeamEmblem key={team} team={team} named />
      ))}
    </h2>
  );
}
