import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import styles from './page.module.css';

interface Props {
  label: string;
  name: string;
  maxLength: number;
  onRename: (name: string) => void;
}

export function RenameForm({ label, name, maxLength, onRename }: Props) {
  const text = useClassTexts().pupils;
  const [typed, setTyped] = useState(name);
  return (
    <form
      className={styles.inline}
      onSubmit={(event) => {
        event.preventDefault();
        onRename(typed.trim());
      }}
    >
      <Field
        {...{ label, maxLength }}
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={typed.trim() === '' || typed.trim() === name}>
        {text.rename}
      </Button>
    </form>
  );
}
