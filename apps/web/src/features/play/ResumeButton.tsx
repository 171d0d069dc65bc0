import { mayNow } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { Button } from '../../ui/controls/Button';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';

/** Ends a pause, for whoever may. */
export function ResumeButton({ room }: { room: ConnectedRoom }) {
  const { connection, view } = room;
  const text = useGameTexts().seatMenu;
  const send = useCommand(connection);
  if (!mayNow(room, 'resume')) return null;
  return (
    <Button
      variant="primary"
      icon="play"
      onClick={() => void send({ type: 'resume', round: view.room.round })}
    >
      {text.resume}
    </Button>
  );
}
