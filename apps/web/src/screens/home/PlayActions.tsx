import type { CreatedRoom, Outcome } from '@letreiro/core';
import { useState } from 'react';
import { useHydrated } from '../../platform/location';
import { useHomeTexts } from '../../texts/home';
import { useWordLanguage } from '../../texts/loading';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { toast } from '../../ui/toasts/toast';
import { useRefusalText } from '../../connection/useRefusalText';
import { startBotRace, startRoom } from './start';

/** The two ways into a match that take one tap. */
export function PlayActions() {
  const text = useHomeTexts();
  const language = useWordLanguage();
  const explain = useRefusalText();
  const hydrated = useHydrated();
  const [busy, setBusy] = useState(false);
  async function enter(starting: Promise<Outcome<CreatedRoom>>) {
    setBusy(true);
    const room = await starting;
    // Even on success: the Back button may bring this page back as it was left.
    setBusy(false);
    if (room.ok) location.assign(`/r/${room.code}`);
    else toast(explain(room.error), 'error');
  }
  return (
    <Card>
      <Button
        variant="primary"
        size="large"
        icon="plus"
        busy={busy || !hydrated}
        onClick={() => void enter(startRoom(language))}
      >
        {text.create}
      </Button>
      <Button
        icon="play"
        busy={busy || !hydrated}
        onClick={() => void enter(startBotRace(language, text.player))}
      >
        {text.bots}
      </Button>
    </Card>
  );
}
