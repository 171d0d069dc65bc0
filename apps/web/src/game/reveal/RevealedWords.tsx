import { definitionUrl, type RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { useRankingTexts } from '../../texts/ranking';
import { FlapText } from '../../ui/signboard/FlapText';
import { flapWidth, revealedAnswers } from './answers';
import styles from './reveal.module.css';

/** The words of the round that has just ended, each linked to a dictionary. */
export function RevealedWords({ view: { room } }: { view: RoomView }) {
  const text = useGameTexts().reveal;
  const { interruptedHint } = useRankingTexts();
  const answers = revealedAnswers(room);
  if (answers.length === 0) return null;
  const heading = text.heading(answers.length);
  return (
    <section className={styles.words} aria-label={heading} data-several={answers.length > 1}>
      <h2>{heading}</h2>
      <ul>
        {answers.map(({ word, clue, picture, tally }, index) => (
          <li key={index} style={{ '--ems': Math.max(...word.split(' ').map(flapWidth)) }}>
            {picture && <span className={styles.picture}>{picture}</span>}
            <FlapText className={styles.word} text={word} tone="correct" />
            {clue && <p dir="auto">{clue}</p>}
            <small>
              {tally && tally.playedBy > 1 && `${text.solvedBy(tally.solvedBy, tally.playedBy)} · `}
              <a
                href={definitionUrl(word, room.settings.language)}
                target="_blank"
                rel="noreferrer"
                aria-label={text.define(word)}
              >
                {text.meaning}
              </a>
            </small>
          </li>
        ))}
      </ul>
      {room.reveal.some((word) => word.interrupted) && <small>{interruptedHint}</small>}
    </section>
  );
}
