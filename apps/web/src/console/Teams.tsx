import { range } from '../board/layout';
import { Button } from '../controls/Button';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { TeamEmblem } from '../players/TeamEmblem';
import styles from './console.module.css';
import { isIdle, type Desk } from './desk';
import { messages } from './messages';
import { namesOf } from './search';

/** Each team's size and points. Between matches they can be drawn again. */
export function Teams({ view: { room, players }, send }: Desk) {
  const text = useMessages(messages);
  const balance = isIdle(room) && (
    <Button size="small" onClick={() => void send({ type: 'balance-teams' })}>
      {text.balance}
    </Button>
  );
  return (
    <Card title={text.teams} action={balance}>
      <ul className={styles.teams}>
        {range(room.settings.teams).map((team) => (
          <li key={team}>
            <strong>
              <TeamEmblem team={team} named />
            </strong>
            <small>
              {text.pupils(players.filter((seat) => seat.team === team).flatMap(namesOf).length)}
            </small>
            {room.phase !== 'lobby' && <span>{text.points(room.teamPoints[team] ?? 0)}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
