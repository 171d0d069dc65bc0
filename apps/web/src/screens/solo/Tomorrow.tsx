import { useSoloTexts } from '../../texts/solo';
import { Button } from '../../ui/controls/Button';
import { FlapText } from '../../ui/signboard/FlapText';
import { useSecondsLeft } from '../../ui/signboard/useSecondsLeft';
import styles from './solo.module.css';

/** Counts down to the next daily word, and then offers it. */
export function Tomorrow({ at, now }: { at: number; now: () => number }) {
  const text = useSoloTexts();
  const seconds = useSecondsLeft(at, now);
  if (seconds === 0) {
    return (
      <Button variant="primary" icon="play" onClick={() => location.reload()}>
        {text.newWord}
      </Button>
    );
  }
  const clock = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
  return (
    <p className={styles.tomorrow} role="timer">
      {text.nextWordIn} <FlapText text={clock} size="small" instant />
    </p>
  );
}
