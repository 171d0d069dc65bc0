import type { RoomConnection } from '@letreiro/client';
import { BOT_LEVELS } from '@letreiro/core';
import { useLobbyTexts } from '../../texts/lobby';
import { Button } from '../../ui/controls/Button';
import { useCommand } from '../../connection/useCommand';

/** A button for each level of bot. */
export function AddBotButtons({ connection }: { connection: RoomConnection }) {
  const text = useLobbyTexts().room;
  const send = useCommand(connection);
  return BOT_LEVELS.map((level) => (
    <Button
      key={level}
      size="small"
      icon="plus"
      onClick={() => void send({ type: 'add-bot', level })}
    >
      {text.addBot(text.levels[level])}
    </Button>
  ));
}
