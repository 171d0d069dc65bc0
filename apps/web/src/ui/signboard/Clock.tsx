import { useCommonTexts } from '../../texts/common';
import { FlapText } from './FlapText';
import { useSecondsLeft } from './useSecondsLeft';

interface Props {
  deadline: number;
  /** The server's time, in milliseconds. */
  now: () => number;
  /** While paused, the milliseconds that are left. */
  pausedWith?: number | null;
  size?: 'small' | 'medium' | 'large';
}

const ALARM_SECONDS = 10;

/** 125 is "2:05". */
export const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function Clock({ deadline, now, pausedWith, size }: Props) {
  const text = useCommonTexts().signboard;
  const running = useSecondsLeft(deadline, now);
  const paused = typeof pausedWith === 'number';
  const seconds = paused ? Math.ceil(pausedWith / 1000) : running;
  const tone = paused ? 'accent' : seconds <= ALARM_SECONDS ? 'alarm' : 'plain';
  return (
    <span role="timer" aria-label={paused ? text.paused : text.timeLeft}>
      <FlapText text={formatSeconds(seconds)} size={size} tone={tone} instant />
    </span>
  );
}
