import { hasOwnPace, type RoomInfo } from '@letreiro/core';
import { useConsoleTexts } from '../../texts/console';
import styles from './console.module.css';

/** What the class may read of the word: its clue during a round, and the word itself afterwards. */
export function RoundWords({ room }: { room: RoomInfo }) {
  const text = useConsoleTexts();
  const { clues, cipherKey, pictures = [] } = room.prompt;
  const answers = hasOwnPace(room.settings.mode) ? [] : room.reveal.flatMap((word) => word.answers);
  if (answers.length > 0) {
    return (
      <p className={styles.clue}>
        {text.wordWas(answers.length)}{' '}
        <strong className={styles.word} translate="no" lang={room.settings.language}>
          {answers.join(' · ')}
        </strong>
      </p>
    );
  }
  const shown = [...pictures, ...clues];
  if (room.phase !== 'playing' || room.pausedAt !== null || shown.length === 0) return null;
  return (
    <p className={styles.clue}>
      {text.clue} <strong lang={room.settings.language}>{shown.join(' · ')}</strong>
      {cipherKey !== undefined && ` (ROT-${cipherKey})`}
    </p>
  );
}
