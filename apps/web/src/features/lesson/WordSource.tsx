import { DEFAULT_SETTINGS } from '@letreiro/core';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { useClassroomTexts } from '../../texts/classroom';
import { useSettingsTexts } from '../../texts/settings';
import { useVettingTexts } from '../../texts/vetting';
import { Select } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Notice } from '../../ui/feedback/Notice';
import { PackPicker } from '../word-list/PackPicker';
import { WordListEditor } from '../word-list/WordListEditor';
import styles from './lesson.module.css';
import { SOURCES, withSettings, withSource, type Plan } from './plan';

interface Props {
  plan: Plan;
  offersDesk?: boolean;
  onChange: (plan: Plan) => void;
}

/** Where a class's words come from: the dictionary, a pack or the teacher's own list. */
export function WordSource({ plan, offersDesk, onChange }: Props) {
  const text = useClassroomTexts();
  const settingsText = useSettingsTexts();
  const { packsArePublic } = useVettingTexts();
  const { language = DEFAULT_SETTINGS.language, pack = null } = plan.settings;
  return (
    <>
      <div className={styles.pair}>
        <Segmented
          label={text.source}
          hint={text.sourceHints[plan.source]}
          value={plan.source}
          options={SOURCES.map((value) => ({ value, label: text.sources[value] }))}
          onChange={(source) => onChange(withSource(plan, source))}
        />
        <Select
          label={settingsText.language}
          value={language}
          options={WORD_LANGUAGE_OPTIONS}
          onChange={(language) => onChange(withSettings(plan, { language, pack: null }))}
        />
      </div>
      {plan.source === 'pack' && <Notice>{packsArePublic}</Notice>}
      {plan.source === 'pack' && (
        <PackPicker
          language={language}
          value={pack}
          purpose={plan.purpose}
          onChange={(pack) => onChange(withSettings(plan, { pack, rounds: undefined }))}
          onCopy={() => onChange(withSource(plan, 'own'))}
        />
      )}
      {plan.source === 'own' && <WordListEditor language={language} offersDesk={offersDesk} />}
    </>
  );
}
