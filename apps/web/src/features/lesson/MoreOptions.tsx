import {
  DEFAULT_SETTINGS,
  hasOwnPace,
  LIMITS,
  type ListedWord,
  type SettingsInput,
} from '@letreiro/core';
import type { ReactNode } from 'react';
import { useClassroomTexts } from '../../texts/classroom';
import { useSettingsTexts } from '../../texts/settings';
import { fromInput, outlastsMatch } from '../settings/changes';
import { formatDuration } from '../settings/duration';
import { SettingsForm } from '../settings/SettingsForm';
import { Aids, AIDS } from './Aids';
import styles from './lesson.module.css';
import { toSettings, type Plan } from './plan';

interface Props {
  plan: Plan;
  words: ListedWord[];
  onChange: (change: SettingsInput) => void;
  /** The page's own options, which come first. */
  children?: ReactNode;
}

/** A lesson's options, folded under a line that sums them up. */
export function MoreOptions({ plan, words, onChange, children }: Props) {
  const settingsText = useSettingsTexts();
  const { board } = useClassroomTexts();
  const settings = toSettings(plan, words);
  const { mode, roundSeconds } = { ...DEFAULT_SETTINGS, ...settings };
  const wholeList = outlastsMatch(fromInput(settings, settings.words?.length))
    ? settingsText.mostRounds(LIMITS.rounds)
    : settingsText.wholeList;
  return (
    <details className={styles.more}>
      <summary>
        {settingsText.more}{' '}
        <small>
          {[
            settingsText.modes[mode],
            !hasOwnPace(mode) &&
              (settings.rounds ? settingsText.roundCount(settings.rounds) : wholeList),
            roundSeconds === null ? settingsText.noClock : formatDuration(roundSeconds),
            ...AIDS.map((aid) => settings[aid] && settingsText[aid].label),
            settings.accents === 'count' && settingsText.accents.label,
            settings.sharedBoard && board,
            settings.teams && settingsText.teamCount(settings.teams),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </summary>
      <div className={styles.folded}>
        {children}
        <Aids settings={settings} onChange={onChange} />
        <SettingsForm
          nested
          value={settings}
          // A list that is still to be typed or chosen has its options already.
          wordCount={plan.source === 'dictionary' ? 0 : Math.max(1, words.length)}
          onChange={(_, changed) => onChange(changed)}
        />
      </div>
    </details>
  );
}
