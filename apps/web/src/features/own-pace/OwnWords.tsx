import { isSolved, type PlayedRound, type SeatView } from '@letreiro/core';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Card } from '../../ui/frame/Card';
import type { ConnectedRoom } from '../../connection/useRoom';
import { OwnRounds } from '../results/OwnRounds';
import styles from '../results/results.module.css';

type Sealed = Omit<PlayedRound, 'answers'>;

/** The words that a seat has finished, whether or not it may know their answers yet. */
export const finishedWords = (me: SeatView | null): Sealed[] => me?.sealed ?? me?.history ?? [];

/** Homework holds its answers back, but the guesses that solved a board are the pupil's own. */
const found = ({ rows }: Sealed): string =>
  rows.flatMap(({ word, marks }) => (marks.some(isSolved) ? word : [])).join(', ');

/** How this seat did on each word so far. */
export function OwnWords({ room }: { room: ConnectedRoom }) {
  const text = useOwnPaceTexts();
  const { me } = room.view;
  if (finishedWords(me).length === 0) return null;
  return (
    <Card title={text.yourWords}>
      {me?.sealed ? (
        <ol className={styles.rounds}>
          {me.sealed.map((word) => (
            <li key={word.round}>
              <p>
                <strong translate="no">{found(word) || '? ? ?'}</strong>
                <small>
                  {word.result.solved ? text.solvedIn(word.result.guesses) : text.missed}
                </small>
              </p>
            </li>
          ))}
        </ol>
      ) : (
        <OwnRounds room={room} />
      )}
    </Card>
  );
}
