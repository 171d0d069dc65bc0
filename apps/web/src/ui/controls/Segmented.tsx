import { useId } from 'react';
import type { Choice } from './Field';
import styles from './fields.module.css';

/** A few options side by side, as radio buttons. */
export function Segmented<T extends string | number | null>({
  label,
  hint,
  value,
  options,
  disabled,
  onChange,
}: Choice<T>) {
  const id = useId();
  return (
    <fieldset className={styles.field} disabled={disabled} aria-describedby={hint ? id : undefined}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={String(option.value)} className={styles.segment}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className={styles.hint}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}
