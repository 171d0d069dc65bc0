import type { Prompt } from '@letreiro/core';
import { Fragment } from 'react';
import { useCommonTexts } from '../../texts/common';
import { range } from '../board/layout';
import styles from './GivenLetters.module.css';

/** A plain space would vanish between two flex items. */
const WIDE_SPACE = '\u2002';

/** The word as blanks, with the letters that have been given. It scales with the font size around it. */
export function GivenLetters({ prompt: { length, gaps, letters } }: { prompt: Prompt }) {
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
        <Fragment key={place}>
          {gaps.find(({ before }) => before === place)?.mark.replace(' ', WIDE_SPACE)}
          <span>{letters.find(({ at }) => at === place)?.letter}</span>
        </Fragment>
      ))}
    </span>
  );
}
