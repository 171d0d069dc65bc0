import { DEFAULT_SETTINGS, hasOwnPace, type ListedWord, type SettingsInput } from '@letreiro/core';
import { useSettingsTexts } from '../../texts/settings';
import { formatDuration } from '../settings/duration';
import { SettingsForm } from '../settings/SettingsForm';
import styles from './lesson.module.css';
import { toSettings, type Plan } from './plan';

interface Props {
  plan: Plan;
  words: ListedWord[];
  onChange: (change: SettingsInput) => void;
}

/** A lesson's mode, clock and rarer options, folded under a line that sums them up. */
export function MoreOptions({ plan, words, onChange }: Props) {
  const settingsText = useSettingsTexts();
  const settings = toSettings(plan, words);
  const { mode, roundSeconds } = { ...DEFAULT_SETTINGS, ...settings };
  return (
    <details className={styles.more}>
      <summary>
        {settingsText.more}{' '}
        <small>
          {[
            settingsText.modes[mode],
            !hasOwnPace(mode) &&
              (settings.rounds ? settingsText.roundCount(settings.rounds) : settingsText.wholeList),
            roundSeconds === null ? settingsText.noClock : formatDuration(roundSeconds),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </summary>
      <SettingsForm
        nested
        value={settings}
        // A list that is still to be typed or chosen has its options already.
        wordCount={plan.source === 'dictionary' ? 0 : Math.max(1, words.length)}
        onChange={(_, changed) => onChange(changed)}
      />
    </details>
  );
}
