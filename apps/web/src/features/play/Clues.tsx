import type { Prompt, PublicSettings } from '@letreiro/core';
import { usePlayTexts } from '../../texts/play';
import { defineLater } from '../../ui/feedback/later';
import styles from './play.module.css';

interface Props {
  prompt: Prompt;
  settings: PublicSettings;
}

const useSpeechCode = defineLater(() => import('../../game/speech/HearClue'));

/** Speech is fetched only by a room that uses it, and the round goes on without it. */
function ReadAloud({ prompt, settings }: Props) {
  const [speech] = useSpeechCode();
  return speech && <speech.HearClue settings={settings} clues={prompt.clues} />;
}

/** The boards' pictures and clues and, under a cipher, its key once that is known. */
export function Clues({ prompt, settings }: Props) {
  const text = usePlayTexts();
  const { clues, cipherKey, pictures } = prompt;
  const joined = clues.filter(Boolean).join(' • ');
  if (!joined && !pictures) {
    return settings.dictation && <p className={styles.remark}>{text.listen}</p>;
  }
  return (
    <div className={styles.prompt} aria-live="polite">
      {pictures && (
        <span className={styles.picture} style={{ '--pictures': pictures.length }}>
          {pictures.join('')}
        </span>
      )}
      {joined && (
        <p className={styles.clues} data-long={joined.length > 90}>
          <b>{text.clue}</b> <bdi>{joined}</bdi>
          {settings.cipher && (
            <small>{cipherKey === undefined ? text.ciphered : text.cipherKey(cipherKey)}</small>
          )}
        </p>
      )}
      {joined && settings.readAloud && <ReadAloud prompt={prompt} settings={settings} />}
    </div>
  );
}
