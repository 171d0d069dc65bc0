import { Button } from '../controls/Button';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { TeamEmblem } from '../players/TeamEmblem';
import { teamScores } from '../teams/scores';
import styles from './console.module.css';
import { isIdle, type Desk } from './desk';
import { seatMessages } from './seat-messages';
import { namesOf } from '../players/search';

/** Each team's size and points. Between matches they can be drawn again. */
export function Teams({ view, send }: Desk) {
  const { room, players } = view;
  const text = useMessages(seatMessages);
  const balance = isIdle(room) && (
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
