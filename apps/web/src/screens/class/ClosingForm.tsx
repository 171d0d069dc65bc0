import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import styles from '../../features/class/class.module.css';

const DAY_MS = 86_400_000;
const USUAL_DAYS = 7;
const MOST_DAYS = 365;

/** A time as a `datetime-local` field holds it: in the reader's zone, to the minute. */
const toField = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

const usualClosing = (): number => new Date(Date.now() + USUAL_DAYS * DAY_MS).setHours(23, 59);

interface Props {
  closesAt?: number | null;
  action: string;
  busy: boolean;
  onSubmit: (closesAt: number) => void;
}

/** Asks when homework closes: by default, a week from tonight. */
export function ClosingForm({ closesAt, action, busy, onSubmit }: Props) {
  const text = useClassTexts().homework;
  const [value, setValue] = useState(() => toField(closesAt ?? usualClosing()));
  const [isWrong, setWrong] = useState(false);

  function submit() {
    const time = new Date(value).getTime();
    const isAhead = time > Date.now() && time < Date.now() + MOST_DAYS * DAY_MS;
    setWrong(!isAhead);
    if (isAhead) onSubmit(time);
  }

  return (
    <>
      <Field
        type="datetime-local"
        label={text.closesAt}
        error={isWrong && text.badDate}
        value={value}
        onChange={({ target }) => setValue(target.value)}
      />
      <div className={styles.row}>
        <Button variant="primary" icon="check" busy={busy} onClick={submit}>
          {action}
        </Button>
      </div>
    </>
  );
}
