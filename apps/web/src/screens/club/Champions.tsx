import type { FriendsView } from '@letreiro/core';
import { useClubTexts } from '../../texts/club';
import { useFriendsTexts } from '../../texts/friends';
import { Card } from '../../ui/frame/Card';
import { PlayerName } from '../../game/players/PlayerName';
import styles from './club.module.css';

/** Who won each season that has ended, the latest first. */
export function Champions({ club }: { club: FriendsView }) {
  const text = useClubTexts();
  const { season } = useFriendsTexts();
  const titles = [...club.seasons]
    .reverse()
    .flatMap(({ number, champions }) => champions.map((champion) => ({ number, ...champion })));
  if (titles.length === 0) return null;
  return (
    <Card title={text.champions}>
      <ul className={styles.lines}>
        {titles.map(({ number, id, name, wins }) => (
          <li key={`${number} ${id}`}>
            <span aria-hidden>🏆</span>
            <strong>
              <PlayerName name={name} />
            </strong>
            <small>
              {season(number)} · {text.wins(wins)}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
