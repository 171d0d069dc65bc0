import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './fields.module.css';

interface Labels {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
}

export interface Option<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

/** The props of a control that picks one of several values. */
export interface Choice<T> {
  label: string;
  hint?: ReactNode;
  value: T;
  options: readonly Option<T>[];
  disabled?: boolean;
  onChange: (value: T) => void;
}

type Wiring = Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'aria-describedby' | 'aria-invalid'
>;

function Labelled({
  label,
  hint,
  error,
  control,
}: Labels & { control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      {control({
        id,
        className: styles.control,
        'aria-describedby':
          [hint && `${id}hint`, error && `${id}error`].filter(Boolean).join(' ') || undefined,
        'aria-invalid': Boolean(error),
      })}
      {hint && (
        <p id={`${id}hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}error`} className={styles.error} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hint,
  error,
  ...input
}: Labels & Omit<ComponentProps<'input'>, 'className'>) {
  return (
    <Labelled {...{ label, hint, error }} control={(wiring) => <input {...input} {...wiring} />} />
  );
}

export function TextArea({
  label,
  hint,
  error,
  ...area
}: Labels & Omit<ComponentProps<'textarea'>, 'className'>) {
  return (
    <Labelled
      {...{ label, hint, error }}
      control={(wiring) => <textarea {...area} {...wiring} />}
    />
  );
}

export function Select<T extends string | number | null>({
  label,
  hint,
  value,
  options,
  disabled,
  onChange,
}: Choice<T>) {
  return (
    <Labelled
      {...{ label, hint }}
      control={(wiring) => (
        <select
          {...wiring}
          value={String(value)}
          disabled={disabled}
          onChange={(event) => {
            const option = options[event.target.selectedIndex];
            if (option) onChange(option.value);
          }}
        >
          {options.map((option) => (
            <option
              key={String(option.value)}
              value={String(option.value)}
              disabled={option.disabled}
            >
              {option.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}
