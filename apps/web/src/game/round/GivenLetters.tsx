import type { Prompt } from '@letreiro/core';
import { useCommonTexts } from '../../texts/common';
import { range } from '../board/layout';
import styles from './GivenLetters.module.css';

/** The word as blanks, with the letters that have been given. It scales with the font size around it. */
export function GivenLetters({ prompt: { length, letters } }: { prompt: Prompt }) {
  const text = useCommonTexts().board;
  if (!letters) return null;
  return (
    <span
      className={styles.letters}
      role="img"
      translate="no"
      aria-label={letters.map(({ at, letter }) => text.tile(at + 1, letter)).join('; ')}
    >
      {range(length).map((place) => (
        <span key={place}>{letters.find(({ at }) => at === place)?.letter}</span>
      ))}
    </span>
  );
}
