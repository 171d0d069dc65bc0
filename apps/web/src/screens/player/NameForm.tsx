import { hasTeacher, LIMITS, type PublicSettings } from '@letreiro/core';
import { useState } from 'react';
import { takeFocus } from '../../platform/take-focus';
import { useJoinTexts } from '../../texts/join';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { sitDown } from '../../connection/credentials';
import { lastName } from '../../connection/last-name';
import { useRefusalText } from '../../connection/useRefusalText';
import styles from './join.module.css';

interface Props {
  code: string;
  settings: PublicSettings;
  spare: boolean;
  /** The host has nothing to choose but a name, and is spared a tap on its field. */
  isHost: boolean;
}

/** Takes a seat. Once it is stored, the page around this form moves on by itself. */
export function NameForm({ code, settings: { kind, nicknames }, spare, isHost }: Props) {
  const text = useJoinTexts();
  const explain = useRefusalText();
  const [names, setNames] = useState(() => [spare ? '' : lastName.get()]);
  const [error, setError] = useState('');
  const [busy, setBusy] = useState(false);

  async function join() {
    if (busy) return;
    // Where nicknames are drawn, only the number of names counts.
    const given = nicknames ? names.map((_, index) => String(index + 1)) : names;
    const [name, ...partners] = given.map((typed) => typed.trim()).filter(Boolean);
    setError(name ? '' : text.nameNeeded);
    if (!name) return;
    setBusy(true);
    const seat = await sitDown(code, { name, partners, spare });
    setBusy(false);
    if (!seat.ok) setError(seat.error.code === 'bad-request' ? text.badName : explain(seat.error));
    else if (!spare && !nicknames) lastName.set(name);
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      {nicknames ? (
        <p>{text.nicknames(names.length)}</p>
      ) : (
        names.map((name, index) => (
          <Field
            key={index}
            label={index === 0 ? text.name : text.partner(index + 1)}
            value={name}
            ref={isHost || index > 0 ? takeFocus : undefined}
            maxLength={LIMITS.nameLength}
            autoComplete={index === 0 ? 'nickname' : 'off'}
            autoCapitalize="words"
            enterKeyHint="go"
            spellCheck={false}
            dir="auto"
            onChange={({ target }) =>
              setNames(names.map((other, at) => (at === index ? target.value : other)))
            }
          />
        ))
      )}
      {hasTeacher(kind) && names.length < LIMITS.namesPerSeat && (
        <Button variant="quiet" size="small" icon="plus" onClick={() => setNames([...names, ''])}>
          {text.addPartner}
        </Button>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <Button type="submit" variant="primary" size="large" icon="play" busy={busy}>
        {text.play}
      </Button>
    </form>
  );
}
