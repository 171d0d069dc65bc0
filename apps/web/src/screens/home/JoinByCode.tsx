import { previewRoom } from '@letreiro/client';
import { parseRoomCode } from '@letreiro/core';
import { useState } from 'react';
import { useHydrated } from '../../platform/location';
import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useHomeTexts } from '../../texts/home';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { useRefusalText } from '../../connection/useRefusalText';
import styles from './Home.module.css';

/** Takes a code in any case and spacing, or a whole pasted link. */
export function JoinByCode() {
  const text = useHomeTexts();
  const explain = useRefusalText();
  const hidden = useStore(streamerStore);
  // Without its script the form would reload the page, and lose the code.
  const hydrated = useHydrated();
  const [error, setError] = useState('');
  const [busy, setBusy] = useState(false);

  async function join(typed: string) {
    const code = parseRoomCode(/\/r\/([^/?#]+)/i.exec(typed)?.[1] ?? typed);
    setError(code ? '' : text.badCode);
    if (!code) return;
    setBusy(true);
    const room = await previewRoom(location.origin, code);
    setBusy(false);
    if (room.ok) location.assign(`/r/${code}`);
    else setError(explain(room.error));
  }

  return (
    <Card>
      <form
        className={styles.join}
        onSubmit={(event) => {
          event.preventDefault();
          const typed = new FormData(event.currentTarget).get('code');
          if (typeof typed === 'string') void join(typed);
        }}
      >
        {/* Uncontrolled, so that what was typed before the script arrived is kept. */}
        <Field
          label={text.code}
          name="code"
          type={hidden ? 'password' : 'text'}
          error={error}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
        />
        <Button type="submit" icon="next" busy={busy} disabled={!hydrated}>
          {text.join}
        </Button>
      </form>
    </Card>
  );
}
