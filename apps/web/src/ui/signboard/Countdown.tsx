import { useEffect, type ReactNode } from 'react';
import { playSound } from '../../platform/sounds';
import { useCommonTexts } from '../../texts/common';
import styles from './Countdown.module.css';
import { FlapText } from './FlapText';
import { useSecondsLeft } from './useSecondsLeft';

interface Props {
  deadline: number;
  now: () => number;
  /** Shown under the number, such as "Round 2 of 3". */
  children?: ReactNode;
}

/** Covers its nearest positioned ancestor until the deadline. */
export function Countdown({ deadline, now, children }: Props) {
  const text = useCommonTexts().signboard;
  const seconds = useSecondsLeft(deadline, now);
  useEffect(() => {
    if (seconds > 0) playSound('tick');
  }, [seconds]);
  if (seconds === 0) return null;
  return (
    <div className={styles.countdown} role="timer" aria-live="polite">
      <p>{text.startsIn}</p>
      <FlapText className={styles.number} text={String(seconds)} tone="accent" instant />
      {children}
    </div>
  );
}
