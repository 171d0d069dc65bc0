import type { Award, AwardName, RoomView } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { PlayerName } from '../../game/players/PlayerName';
import { seatName } from '../../game/players/seat';
import styles from './finale.module.css';

/** Drawn, since a school's computer may have no emoji. Each is a path in a 24 by 24 box. */
const BADGES: Record<AwardName, string> = {
  comeback: 'M3 8l6 10L21 5m-7 0h7v7',
  sharpest: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0m5 0a4 4 0 108 0 4 4 0 10-8 0m4 0v.01',
  luckiest: 'M4 4h16v16H4zm4.5 4.5v.01M12 12v.01m3.5 3.5v.01',
  improved: 'M5 20v-5m7 5V10m7 10V4',
  quickest: 'M14 2L5 14h6l-1 8 9-12h-6z',
};

/** The match's awards, at the size of the text around them. */
export function Awards({ view, awards }: { view: RoomView; awards: readonly Award[] }) {
  const text = useStoryTexts();
  const given = awards.flatMap((award) => {
    const player = view.players.find(({ id }) => id === award.playerId);
    return player ? { ...award, player } : [];
  });
  if (given.length === 0) return null;
  return (
    <section className={styles.awards}>
      <header>
        <h2>{text.awards}</h2>
        {view.players.length > 3 && <p>{text.awardsHint}</p>}
      </header>
      <ul aria-label={text.awards}>
        {given.map(({ award, player, figure }, index) => (
          <li key={award} style={{ '--row': index }}>
            <h3>
              <svg viewBox="0 0 24 24" aria-hidden>
                <path d={BADGES[award]} />
              </svg>
              {text.awardNames[award]}
            </h3>
            <PlayerName name={seatName(player)} />
            <small>{text.awardFigures[award](figure)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
