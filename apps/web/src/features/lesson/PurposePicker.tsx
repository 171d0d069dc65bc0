import { PACK_PURPOSES, type PackPurpose } from '@letreiro/core/packs';
import { useId } from 'react';
import { useLessonTexts } from '../../texts/lesson';
import styles from './lesson.module.css';
import { withPurpose, type Plan } from './plan';

const SIGNS: Record<PackPurpose, string> = {
  'first-words': '🐝',
  spelling: '✏️',
  vocabulary: '📚',
  competition: '🏆',
};

interface Props {
  plan: Plan;
  atHome?: boolean;
  onChange: (plan: Plan) => void;
}

/** What the lesson is for: one tap that stands for a set of settings. */
export function PurposePicker({ plan, atHome, onChange }: Props) {
  const text = useLessonTexts();
  const id = useId();
  const hints = atHome ? { ...text.hints, ...text.homeHints } : text.hints;
  return (
    <fieldset className={styles.purposes}>
      <legend>{atHome ? text.homePurpose : text.purpose}</legend>
      {PACK_PURPOSES.filter((purpose) => !atHome || purpose !== 'competition').map((purpose) => (
        <label key={purpose} data-chosen={purpose === plan.purpose}>
          <input
            type="radio"
            name={id}
            aria-label={text.purposes[purpose]}
            aria-describedby={id + purpose}
            checked={purpose === plan.purpose}
            onChange={() => onChange(withPurpose(plan, purpose))}
          />
          <span aria-hidden>{SIGNS[purpose]}</span>
          <strong>{text.purposes[purpose]}</strong>
          <small id={id + purpose}>{hints[purpose]}</small>
        </label>
      ))}
    </fieldset>
  );
}
