import type { RoomInfo } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { FlapText } from '../../ui/signboard/FlapText';
import { flapWidth, revealedAnswers } from '../../game/reveal/answers';
import { fitGrid } from './fit';
import styles from './projector.module.css';

/** The height of a line of flaps, in ems. */
const FLAP_HEIGHT = 1.8;
const GAP = 12;

/** The revealed words, as large as their box allows. */
export function WordWall({ room }: { room: RoomInfo }) {
  const [ref, box] = useSize();
  const words = revealedAnswers(room).map(({ word }) => word);
  const ems = Math.max(...words.map(flapWidth));
  const grid =
    box && fitGrid(words.length, box, { aspect: ems / FLAP_HEIGHT, caption: 0, gap: GAP });
  return (
    <div ref={ref} className={styles.box}>
      {grid && (
        <ul
          className={styles.words}
          style={{ gap: GAP, fontSize: grid.width / ems, '--columns': grid.columns }}
        >
          {words.map((word, index) => (
            <li key={index}>
              <FlapText text={word} tone="correct" />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
