import type { CreatedRoom, Outcome } from '@letreiro/core';
import { leaveFor } from '../../platform/leave-for';
import { useHydrated } from '../../platform/location';
import { useHomeTexts } from '../../texts/home';
import { useWordLanguage } from '../../texts/loading';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { useRequest } from '../../connection/useRequest';
import { startBotRace, startRoom } from './start';

async function enter(starting: Promise<Outcome<CreatedRoom>>): Promise<Outcome> {
  const room = await starting;
  if (room.ok) await leaveFor(`/r/${room.code}`);
  return room;
}

/** The two ways into a match that take one tap. */
export function PlayActions() {
  const text = useHomeTexts();
  const language = useWordLanguage();
  const hydrated = useHydrated();
  const { busy, run } = useRequest();
  return (
    <Card>
      <Button
        variant="primary"
        size="large"
        icon="plus"
        busy={busy || !hydrated}
        onClick={() => void run(enter(startRoom(language)))}
      >
        {text.create}
      </Button>
      <Button
        icon="play"
        busy={busy || !hydrated}
        onClick={() => void run(enter(startBotRace(language, text.player)))}
      >
        {text.bots}
      </Button>
    </Card>
  );
}
