import type { RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useStoryTexts } from '../../texts/story';
import { isolated, PlayerName } from '../../game/players/PlayerName';
import { useTeamName } from '../../game/players/teams';
import { Podium } from '../../game/standings/Podium';
import { winnersOf, type RankingLine } from '../../game/standings/ranking-line';
import { winningTeams } from '../../game/teams/scores';
import { WinningTeams } from '../../game/teams/WinningTeams';
import styles from './finale.module.css';

const PODIUM_RANKS = 3;

interface Props {
  view: RoomView;
  /** The players who may be ranked on this screen. */
  entries: readonly RankingLine[];
}

/** Where teams have the podium, the best players stand in a line under it. */
function BestPlayers({ entries }: Pick<Props, 'entries'>) {
  const text = useStoryTexts();
  const { podium, points } = useGameTexts().standings;
  const best = entries
    .filter((entry) => entry.rank !== null && entry.rank <= PODIUM_RANKS && entry.points > 0)
    .slice(0, PODIUM_RANKS + 1);
  if (best.length === 0) return null;
  return (
    <div className={styles.players}>
      <h3>{text.bestPlayers}</h3>
      <ol aria-label={podium}>
        {best.map((entry) => (
          <li key={entry.id} data-rank={entry.rank}>
            <PlayerName name={entry.name} />
            <small>
              {text.place(entry.rank ?? 0)} · {entry.figure ?? points(entry.points)}
            </small>
            {entry.tieBreak && <small>{entry.tieBreak}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The podium, of teams if there are any, and then the winner's name. */
export function Winners({ view, entries }: Props) {
  const text = useStoryTexts();
  const teamName = useTeamName();
  const { teamPoints } = view.room;
  if (winningTeams(view).length > 0) {
    const teams = teamPoints.map((points, team) => ({
      id: team,
      name: teamName(team),
      rank: 1 + teamPoints.filter((other) => other > points).length,
      points,
      team,
    }));
    return (
      <div className={styles.winners}>
        <div className={styles.named}>
          <WinningTeams view={view} />
        </div>
        <div className={styles.steps}>
          <Podium entries={teams} label={text.bestTeams} />
        </div>
        <BestPlayers entries={entries} />
      </div>
    );
  }
  const [winner, ...level] = winnersOf(entries);
  if (!winner) return null;
  return (
    <div className={styles.winners}>
      <div className={styles.named}>
        <h2>{level.length > 0 ? text.tie : text.won(isolated(winner.name))}</h2>
      </div>
      <div className={styles.steps}>
        <Podium entries={entries} />
      </div>
    </div>
  );
}
