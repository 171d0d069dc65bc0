import { LIMITS, mayNow } from '@letreiro/core';
import { useState } from 'react';
import { usePaceTexts } from '../../texts/pace';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Field } from '../../ui/controls/Field';
import { lastName } from '../../connection/last-name';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './SeatMenu.module.css';

/** Changing one's name and leaving, where the room allows them. */
export function OwnSeat({ room, spare }: { room: ConnectedRoom; spare: boolean }) {
  const text = usePaceTexts();
  const send = useCommand(room.connection);
  const [typed, setTyped] = useState<string | null>(null);
  const [mayRename, mayLeave] = [mayNow(room, 'set-name'), mayNow(room, 'leave')];

  async function rename(name: string) {
    const { ok } = await send({ type: 'set-name', name });
    if (!ok) return;
    if (!spare) lastName.set(name);
    setTyped(null);
  }

  if (!mayRename && !mayLeave) return null;
  return (
    <>
      <div className={styles.buttons}>
        {mayRename && (
          <Button
            size="small"
            aria-expanded={typed !== null}
            onClick={() => setTyped(typed === null ? (room.view.me?.name ?? '') : null)}
          >
            {text.changeName}
          </Button>
        )}
        {mayLeave && (
          <Confirm
            size="small"
            label={text.leave}
            question={text.leaveQuestion}
            onConfirm={() => send({ type: 'leave' })}
          >
            {text.leaveHint}
          </Confirm>
        )}
      </div>
      {typed !== null && (
        <form
          className={styles.rename}
          onSubmit={(event) => {
            event.preventDefault();
            void rename(typed.trim());
          }}
        >
          <Field
            label={text.newName}
            value={typed}
            required
            maxLength={LIMITS.nameLength}
            autoComplete="nickname"
            dir="auto"
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">{text.saveName}</Button>
        </form>
      )}
    </>
  );
}
