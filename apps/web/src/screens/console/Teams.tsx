import { mayNow } from '@letreiro/core';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { namesOf } from '../../game/players/search';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { teamScores } from '../../game/teams/scores';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';

/** Each team's size and points. Between matches they can be drawn again. */
export function Teams({ view, presence, send }: ControlledRoom) {
  const { room, players } = view;
  const text = useSeatsTexts();
  const balance = mayNow({ view, presence }, 'balance-teams') && (
    <Button size="small" onClick={() => void send({ type: 'balance-teams' })}>
      {text.balance}
    </Button>
  );
  return (
    <Card title={text.teams} action={balance}>
      <ul className={styles.teams}>
        {teamScores(view).map(({ team, points }) => (
          <li key={team}>
            <strong>
              <TeamEmblem team={team} named />
            </strong>
            <small>
              {text.pupils(players.filter((seat) => seat.team === team).flatMap(namesOf).length)}
            </small>
            {room.phase !== 'lobby' && <span>{text.points(points)}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
