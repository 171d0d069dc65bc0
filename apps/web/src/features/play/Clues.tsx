import type { Prompt } from '@letreiro/core';
import { usePlayTexts } from '../../texts/play';
import styles from './play.module.css';

/** The boards' clues and, under a cipher, its key once that is known. */
export function Clues({
  prompt: { clues, cipherKey },
  cipher,
}: {
  prompt: Prompt;
  cipher: boolean;
}) {
  const text = usePlayTexts();
  const joined = clues.filter(Boolean).join(' • ');
  if (!joined) return null;
  return (
    <p className={styles.clues} aria-live="polite" data-long={joined.length > 90}>
      <b>{text.clue}</b> <bdi>{joined}</bdi>
      {cipher && (
        <small>{cipherKey === undefined ? text.ciphered : text.cipherKey(cipherKey)}</small>
      )}
    </p>
  );
}
