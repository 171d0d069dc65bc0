import { caesarShift, type RoomInfo } from '@letreiro/core';
import { useWatchTexts } from '../../texts/watch';
import styles from './Clue.module.css';

/** The round's clues and, with a cipher, its key. It scales with the font size around it. */
export function Clue({ room: { prompt, settings } }: { room: RoomInfo }) {
  const text = useWatchTexts();
  const { clues, cipherKey } = prompt;
  const clue = clues.filter(Boolean).join(' · ');
  if (!clue) return null;
  return (
    <div className={styles.clue} style={{ '--letters': clue.length }}>
      <p dir="auto">
        <span className="visually-hidden">{text.clue}: </span>
        {clue}
      </p>
      {settings.cipher && (
        <small data-known={cipherKey !== undefined}>
          {cipherKey === undefined
            ? text.cipherWait
            : text.cipherKey(cipherKey, caesarShift('A', cipherKey))}
        </small>
      )}
    </div>
  );
}
