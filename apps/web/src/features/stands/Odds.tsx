import { BANDS, type Band } from '@letreiro/core';
import { useStandsTexts } from '../../texts/stands';
import styles from './odds.module.css';

/** How many words still fit a board, as a range that warms as it falls. */
export function WordsLeft({ band }: { band: Band }) {
  const text = useStandsTexts();
  const { least, most } = BANDS[band] ?? BANDS[0];
  const range = most === Infinity ? `${least - 1}+` : `${least}–${most}`;
  return (
    <span
      key={band}
      className={styles.left}
      data-band={band}
      role="img"
      aria-label={text.wordsLeft(range)}
    >
      {range}
    </span>
  );
}

/** A chance of winning the round, as a bar. It rounds to 0 or 100 only when that is so. */
export function Chance({ chance }: { chance: number }) {
  const text = useStandsTexts();
  const rounded = Math.round(chance * 100);
  const isSure = chance < 1e-9 || chance > 1 - 1e-9;
  const percent = !isSure && rounded === 0 ? '<1%' : `${isSure ? rounded : Math.min(99, rounded)}%`;
  return (
    <span
      className={styles.chance}
      style={{ '--chance': rounded / 100 }}
      role="img"
      aria-label={text.chanceOf(percent)}
    >
      {percent}
    </span>
  );
}
