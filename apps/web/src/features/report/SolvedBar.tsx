import { useReportTexts } from '../../texts/report';
import styles from './charts.module.css';
import { NONE, percentSolved, type Tally } from './figures';

/** How many solved a word, in figures and as a bar. */
export function SolvedBar({ tally }: { tally: Tally }) {
  const text = useReportTexts();
  if (tally.playedBy === 0) return NONE;
  const percent = percentSolved(tally);
  return (
    <span className={styles.solved}>
      <strong>{percent}</strong> <span>{text.outOf(tally.solvedBy, tally.playedBy)}</span>
      <i style={{ '--share': percent }} />
    </span>
  );
}
