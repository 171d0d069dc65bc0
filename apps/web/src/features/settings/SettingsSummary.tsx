import { hasOwnPace, longestMatchSeconds, type PublicSettings } from '@letreiro/core';
import { languageName } from '../../platform/languages';
import { useSettingsTexts } from '../../texts/settings';
import { formatDuration } from './duration';
import styles from './settings.module.css';

/** A room's settings at a glance. */
export function SettingsSummary({ settings }: { settings: PublicSettings }) {
  const text = useSettingsTexts();
  const { mode, rounds, roundSeconds, wordCount, boards, strictness, teams } = settings;
  const facts = [
    text.modes[mode],
    !hasOwnPace(mode) && text.roundCount(rounds),
    roundSeconds === null ? text.noClock : formatDuration(roundSeconds),
    languageName(settings.language),
    settings.pack?.title ??
      (wordCount > 0 ? text.listOf(wordCount) : text.letterCount(settings.length)),
    boards > 1 && text.boardsAtOnce(boards),
    strictness !== 'free' && text.strictnesses[strictness],
    settings.accents === 'count' && text.accents.label,
    teams > 0 && text.teamCount(teams),
    settings.ownWords && text.ownWords.label,
    settings.cipher && text.cipher.label,
    settings.firstLetter && text.firstLetter.label,
    settings.readAloud && text.readAloud.label,
    settings.dictation && text.dictation.label,
  ].filter((fact) => fact !== false);
  return (
    <ul className={styles.facts}>
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}

/** The longest that a match can last, rounded up to the minute. */
export function LongestMatch({ settings }: { settings: PublicSettings }) {
  const text = useSettingsTexts();
  const seconds = longestMatchSeconds(settings);
  return (
    <p className={styles.longest}>
      {seconds === null ? text.endless : text.longest(formatDuration(Math.ceil(seconds / 60) * 60))}
    </p>
  );
}
