import type { RoomView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStandsTexts } from '../../texts/stands';
import { contestants } from '../../game/round/progress';
import { latestRemarks, RemarkLine } from './RemarkLine';
import styles from './stands.module.css';
import { useCommentary } from './useCommentary';

/** Long enough to read a line. A crowd makes several remarks a second. */
const READING_MS = 2500;

/** The latest value, except that each one taken stays for a while. */
function useHeld<T>(latest: T, ms: number): T {
  const [held, setHeld] = useState({ value: latest, isFree: true });
  if (held.isFree && held.value !== latest) setHeld({ value: latest, isFree: false });
  useEffect(() => {
    if (held.isFree) return;
    const timer = setTimeout(() => setHeld({ ...held, isFree: true }), ms);
    return () => clearTimeout(timer);
  }, [held, ms]);
  return held.value;
}

/** The commentary in one line, for a screen that nobody scrolls. */
export function Headline({ view }: { view: RoomView }) {
  const { kickOff } = useStandsTexts();
  const players = contestants(view);
  const [line] = latestRemarks(useHeld(useCommentary(view), READING_MS), players, 1);
  return (
    <p key={line?.remark.key} className={styles.headline}>
      {line ? <RemarkLine {...line} /> : kickOff(players.length)}
    </p>
  );
}
