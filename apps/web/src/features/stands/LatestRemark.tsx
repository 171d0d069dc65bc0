import type { RoomView } from '@letreiro/core';
import { useHeld } from '../../platform/useHeld';
import { useStandsTexts } from '../../texts/stands';
import { contestants } from '../../game/round/progress';
import { latestRemarks, RemarkLine } from './RemarkLine';
import styles from './stands.module.css';
import { useCommentary } from './useCommentary';

/** Long enough to read a line. A crowd makes several remarks a second. */
const READING_MS = 2500;

/** The commentary in one line, for a screen that nobody scrolls. */
export function LatestRemark({ view }: { view: RoomView }) {
  const { kickOff } = useStandsTexts();
  const players = contestants(view);
  const [line] = latestRemarks(useHeld(useCommentary(view), READING_MS), players, 1);
  return (
    <p key={line?.remark.key} className={styles.latest}>
      {line ? <RemarkLine {...line} /> : kickOff(players.length)}
    </p>
  );
}
