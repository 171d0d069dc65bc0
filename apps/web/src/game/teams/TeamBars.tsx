import type { RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { TeamEmblem } from '../players/TeamEmblem';
import { emblemOf } from '../players/teams';
import { teamScores } from './scores';
import styles from './TeamBars.module.css';

interface Props {
  view: RoomView;
  /** How many teams stand side by side. */
  columns?: number;
}

/** Each team's points, scaled by the font size around it. Teams keep their places: none is last. */
export function TeamBars({ view, columns = 1 }: Props) {
  const text = useGameTexts();
  const scores = teamScores(view);
  if (scores.length === 0) return null;
  // On a shared board each team is a seat, which the host can rename.
  const nameOf = (team: number) =>
    view.room.settings.sharedBoard
      ? view.players.find((seat) => seat.team === team)?.name
      : undefined;
  const most = Math.max(1, ...scores.map(({ points }) => points));
  return (
    <ul className={styles.teams} aria-label={text.teams.teams} style={{ '--columns': columns }}>
      {scores.map(({ team, points }) => (
        <li key={team} style={{ '--share': points / most, '--colour': emblemOf(team).colour }}>
          <TeamEmblem team={team} named name={nameOf(team)} />
          <strong role="img" aria-label={text.standings.points(points)}>
            {points}
          </strong>
          <span className={styles.bar} />
        </li>
      ))}
    </ul>
  );
}
