import type { RoomInfo } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { FlapText } from '../../ui/signboard/FlapText';
import { flapWidth, revealedAnswers } from '../../game/reveal/answers';
import { fitGrid } from './fit';
import styles from './projector.module.css';

/** The height of a line of flaps, in ems. */
const FLAP_HEIGHT = 1.8;
/** The width of a picture with the space after it, in ems. */
const PICTURE_WIDTH = 2.1;
const GAP = 12;

/** The revealed words and their pictures, as large as their box allows. */
export function WordWall({ room }: { room: RoomInfo }) {
  const [ref, box] = useSize();
  const words = revealedAnswers(room);
  const ems = Math.max(
    ...words.map(({ word, picture }) => flapWidth(word) + (picture ? PICTURE_WIDTH : 0)),
  );
  const grid =
    box && fitGrid(words.length, box, { aspect: ems / FLAP_HEIGHT, caption: 0, gap: GAP });
  return (
    <div ref={ref} className={styles.box}>
      {grid && (
        <ul
          className={styles.words}
          style={{ gap: GAP, fontSize: grid.width / ems, '--columns': grid.columns }}
        >
          {words.map(({ word, picture }, index) => (
            <li key={index}>
              {picture && <span className={styles.wordPicture}>{picture}</span>}
              <FlapText text={word} tone="correct" />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
