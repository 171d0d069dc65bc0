import { mayNow } from '@letreiro/core';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Card } from '../../ui/frame/Card';
import { namesOf } from '../../game/players/search';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { teamScores } from '../../game/teams/scores';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';

/** Each team's size and points. Between matches they can be drawn again. */
export function TeamTotals({ view, presence, send }: ControlledRoom) {
  const { room, players } = view;
  const text = useSeatsTexts();
  const draw = () => send({ type: 'balance-teams' });
  // A class's teams were chosen, and a final's are its classes: one tap must not mix them.
  const balance =
    mayNow({ view, presence }, 'balance-teams') &&
    (room.club ? (
      <Confirm size="small" label={text.balance} question={text.balanceQuestion} onConfirm={draw}>
        {text.balanceHint}
      </Confirm>
    ) : (
      <Button size="small" onClick={() => void draw()}>
        {text.balance}
      </Button>
    ));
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
