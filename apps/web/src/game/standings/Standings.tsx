import { useGameTexts } from '../../texts/game';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import type { RankingLine } from './ranking-line';
import styles from './Standings.module.css';
import { useSlidingLines } from './useSlidingLines';

interface Props {
  /** In the order to show. */
  entries: readonly RankingLine[];
  /** The id of the reader's own line. */
  you?: RankingLine['id'] | null;
  /** Shows only this many lines, and the reader's own. */
  limit?: number;
  label?: string;
}

/** A departures board of players, scaled by the font size around it. */
export function Standings({ entries, you, limit = Infinity, label }: Props) {
  const text = useGameTexts().standings;
  const shown = entries.filter(({ id }, index) => index < limit || id === you);
  const list = useSlidingLines(shown.map(({ id }) => id).join());
  // Until somebody scores, nobody is first.
  const hasRanks = entries.some(({ points }) => points > 0);
  if (entries.length === 0) return null;
  return (
    <div className={styles.standings}>
      <ol ref={list} aria-label={label ?? text.standings}>
        {shown.map(({ id, name, rank, points, figure, tieBreak, gained, team, note }) => (
          <li key={id} aria-current={id === you || undefined} data-explained={Boolean(tieBreak)}>
            <span className={styles.rank} data-rank={points > 0 ? rank : undefined}>
              {hasRanks ? (rank ?? '–') : '–'}
            </span>
            {typeof team === 'number' && <TeamEmblem team={team} />}
            <PlayerName name={name} />
            {id === you && <small>{text.you}</small>}
            {note && <small>{note}</small>}
            <span className={styles.gained}>{gained ? `+${gained}` : ''}</span>
            {figure && <span className={styles.figure}>{figure}</span>}
            <span
              className={figure ? styles.minor : styles.figure}
              role="img"
              aria-label={text.points(points)}
            >
              {points}
            </span>
            {tieBreak && <small className={styles.tieBreak}>{tieBreak}</small>}
          </li>
        ))}
      </ol>
      {shown.length < entries.length && <p>{text.more(entries.length - shown.length)}</p>}
    </div>
  );
}
