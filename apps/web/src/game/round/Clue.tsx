import { caesarShift, type RoomInfo } from '@letreiro/core';
import { useWatchTexts } from '../../texts/watch';
import styles from './Clue.module.css';
import { GivenLetters } from './GivenLetters';

/** The round's picture, clues, given letters and cipher key. It scales with the font size around it. */
export function Clue({ room: { prompt, settings } }: { room: RoomInfo }) {
  const text = useWatchTexts();
  const { clues, cipherKey, pictures, letters } = prompt;
  const clue = clues.filter(Boolean).join(' · ');
  if (!clue && !pictures && !letters) return null;
  return (
    <div className={styles.clue} style={{ '--letters': clue.length }}>
      {pictures && <span className={styles.picture}>{pictures.join('')}</span>}
      {(clue || letters) && (
        <div className={styles.words}>
          {clue && (
            <p dir="auto">
              <span className="visually-hidden">{text.clue}: </span>
              {clue}
            </p>
          )}
          <GivenLetters prompt={prompt} />
          {settings.cipher && clue && (
            <small data-known={cipherKey !== undefined}>
              {cipherKey === undefined
                ? text.cipherWait
                : text.cipherKey(cipherKey, caesarShift('A', cipherKey))}
            </small>
          )}
        </div>
      )}
    </div>
  );
}
