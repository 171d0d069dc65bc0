import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';
import { SeatNames } from './SeatNames';

/** Latecomers who wait to be let in. */
export function Door({ view, send }: ControlledRoom) {
  const text = useSeatsTexts();
  const waiting = view.host?.teacher?.waiting ?? [];
  const admit = (playerId: string) => void send({ type: 'admit', playerId });
  if (waiting.length === 0) return null;
  const admitAll = waiting.length > 1 && (
    <Button variant="primary" onClick={() => waiting.forEach(({ id }) => admit(id))}>
      {text.admitAll}
    </Button>
  );
  return (
    <Card className={styles.urgent} title={text.waiting(waiting.length)} action={admitAll}>
      <ul className={styles.lines}>
        {waiting.map((profile) => (
          <li key={profile.id}>
            <SeatNames profile={profile} />
            {profile.spare && <small>{text.spare}</small>}
            <Button
              size="small"
              aria-label={`${text.admit}: ${profile.name}`}
              onClick={() => admit(profile.id)}
            >
              {text.admit}
            </Button>
            <Button
              size="small"
              variant="quiet"
              aria-label={`${text.turnAway}: ${profile.name}`}
              onClick={() => void send({ type: 'remove', playerId: profile.id })}
            >
              {text.turnAway}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
