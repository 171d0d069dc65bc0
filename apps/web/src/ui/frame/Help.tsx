import { markGuess, toMarks } from '@letreiro/core';
import { use } from 'react';
import { useCommonTexts } from '../../texts/common';
import { useHelpTexts } from '../../texts/help';
import { spellMarks } from '../tiles/spell-marks';
import { Tile } from '../tiles/Tile';
import { AccentsCount } from './accents-count';
import styles from './Help.module.css';

/** The rules in brief, with a worked example of a repeated letter. */
export function Help() {
  const text = useHelpTexts();
  const { marks: markNames } = useCommonTexts().board;
  const accentsCount = use(AccentsCount);
  const { answer, guess } = text.example;
  const marks = markGuess(guess, answer);
  return (
    <div className={styles.help}>
      <h2>{text.title}</h2>
      <p>{text.goal}</p>
      <ul className={styles.legend}>
        {toMarks(accentsCount ? 'cpan' : 'cpa').map((mark, index) => (
          <li key={mark}>
            <span aria-hidden>
              <Tile letter={'abce'[index]} mark={mark} />
            </span>
            {text.marks[mark]}
          </li>
        ))}
      </ul>
      <p>{text.repeats}</p>
      <div className={styles.example} role="img" aria-label={spellMarks(guess, marks, markNames)}>
        {toMarks(marks).map((mark, at) => (
          <Tile key={at} letter={guess[at]} mark={mark} />
        ))}
      </div>
      <p className={styles.note}>
        {accentsCount ? text.accentsCount : text.accents} {text.points}
      </p>
    </div>
  );
}
