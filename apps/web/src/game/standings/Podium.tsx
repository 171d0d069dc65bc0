import { useEffect } from 'react';
import { playSound } from '../../platform/sounds';
import { useGameTexts } from '../../texts/game';
import { FlapText } from '../../ui/signboard/FlapText';
import { range } from '../board/layout';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import styles from './Podium.module.css';
import type { RankingLine } from './ranking-line';

const NAMES_PER_STEP = 4;
const CONFETTI = 28;

interface Props {
  entries: readonly RankingLine[];
  /** For screen readers, where it is not the players' podium. */
  label?: string;
}

/** The first three ranks, scaled to the container's width. Nobody stands on it without points. */
export function Podium({ entries, label }: Props) {
  const scorers = entries.filter(({ points }) => points > 0);
  return scorers.length > 0 && <Steps entries={scorers} label={label} />;
}

/** Equals share a step. */
function Steps({ entries, label }: Props) {
  const text = useGameTexts().standings;
  useEffect(() => playSound('podium'), []);
  return (
    <div className={styles.stage}>
      <div className={styles.confetti} aria-hidden>
        {range(CONFETTI).map((piece) => (
          <i
            key={piece}
            style={{ left: `${(piece * 37) % 97}%`, '--wait': `${(piece * 263) % 1400}ms` }}
          />
        ))}
      </div>
      <ol className={styles.steps} aria-label={label ?? text.podium}>
        {[1, 2, 3].map((rank) => {
          const equals = entries.filter((entry) => entry.rank === rank);
          const [first] = equals;
          if (!first) return null;
          return (
            <li key={rank} data-rank={rank}>
              <div className={styles.names} data-tied={equals.length > 1}>
                {rank === 1 && (
                  <svg className={styles.crown} viewBox="0 0 24 16" aria-hidden>
                    <path d="M3 16L0 3l7 5 5-8 5 8 7-5-3 13z" />
                  </svg>
                )}
                {equals.slice(0, NAMES_PER_STEP).map(({ id, name, team }) => (
                  <strong key={id}>
                    {typeof team === 'number' && <TeamEmblem team={team} />}
                    <PlayerName name={name} />
                  </strong>
                ))}
                {equals.length > NAMES_PER_STEP && (
                  <span>{text.more(equals.length - NAMES_PER_STEP)}</span>
                )}
              </div>
              <div className={styles.step}>
                <FlapText
                  className={styles.rank}
                  text={String(rank)}
                  label={text.place(rank)}
                  instant
                />
                {first.figure ?? text.points(first.points)}
                {first.figure && <small>{text.points(first.points)}</small>}
                {first.tieBreak && <small>{first.tieBreak}</small>}
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
