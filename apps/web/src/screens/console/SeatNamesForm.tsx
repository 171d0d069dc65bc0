import { LIMITS, type Profile } from '@letreiro/core';
import { useState } from 'react';
import { spliced } from '../../platform/spliced';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { namesOf } from '../../game/players/search';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';

interface Props {
  profile: Profile;
  /** Whether more people can share the seat. */
  shareable: boolean;
  send: ControlledRoom['send'];
  onDone: () => void;
}

/** The names on a seat. A partner's name left empty takes that partner off it. */
export function SeatNamesForm({ profile, shareable, send, onDone }: Props) {
  const text = useSeatsTexts();
  const [names, setNames] = useState(namesOf(profile));
  const [name, ...partners] = names.map((typed) => typed.trim()).filter(Boolean);

  async function save() {
    if (!name) return;
    const ack = await send({ type: 'rename', playerId: profile.id, name, partners });
    if (ack.ok) onDone();
  }

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      {names.map((typed, index) => (
        <Field
          key={index}
          label={index === 0 ? text.name : text.partner(index)}
          error={index === 0 && !name && text.nameNeeded}
          maxLength={LIMITS.nameLength}
          autoComplete="off"
          value={typed}
          onChange={(event) => setNames(spliced(names, index, 1, event.target.value))}
        />
      ))}
      <div className={styles.actions}>
        <Button type="submit">{text.rename}</Button>
        {shareable && names.length < LIMITS.namesPerSeat && (
          <Button variant="quiet" icon="plus" onClick={() => setNames([...names, ''])}>
            {text.addPartner}
          </Button>
        )}
      </div>
    </form>
  );
}
