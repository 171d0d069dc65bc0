import type { RoomView } from '@letreiro/core';
import { useResultsTexts } from '../../texts/results';
import { Card } from '../../ui/frame/Card';
import { FlapText } from '../../ui/signboard/FlapText';
import { PlayerName } from '../../game/players/PlayerName';
import styles from './results.module.css';

const MOST_SHOWN = 8;

/** Matches won in this room, from the first rematch on. */
export function RunningScore({ view: { room, players } }: { view: RoomView }) {
  const text = useResultsTexts();
  if (room.match < 2) return null;
  const leaders = players
    .map(({ id, name, wins = 0 }) => ({ id, name, wins }))
    .sort((a, b) => b.wins - a.wins)
    .filter(({ wins }) => wins > 0 || players.length <= MOST_SHOWN)
    .slice(0, MOST_SHOWN);
  if (leaders.length === 0) return null;
  return (
    <Card title={text.matchesWon}>
      <ul className={styles.wins}>
        {leaders.map(({ id, name, wins }) => (
          <li key={id}>
            <PlayerName name={name} />
            <FlapText text={String(wins)} size="medium" tone={wins > 0 ? 'accent' : 'plain'} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
