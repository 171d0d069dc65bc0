import { parseDeskKey } from '@letreiro/core';
import { useState } from 'react';
import { useDeskTexts } from '../../texts/desk';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import styles from './desk.module.css';

/** Takes a key from a printed sheet, or a pasted link. */
export function KeyForm({ onKey }: { onKey: (key: string) => void }) {
  const text = useDeskTexts().typed;
  const [typed, setTyped] = useState('');
  const [error, setError] = useState('');
  return (
    <Card title={text.title} className={styles.screenOnly}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          const key = parseDeskKey(typed);
          if (key) onKey(key);
          else setError(text.malformed);
        }}
      >
        <Field
          label={text.label}
          value={typed}
          error={error}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" icon="next">
          {text.open}
        </Button>
      </form>
    </Card>
  );
}
