import { mayNow } from '@letreiro/core';
import { usePaceTexts } from '../../texts/pace';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { useHold } from './useHold';

/** Says why the round is held, and lets friends go on without whoever has dropped out. */
export function RoundHold({ room }: { room: ConnectedRoom }) {
  const text = usePaceTexts();
  const send = useCommand(room.connection);
  const hold = useHold(room);
  const { round } = room.view.room;
  const goOn = mayNow(room, 'go-on') && (
    <Button size="small" icon="next" onClick={() => void send({ type: 'go-on', round })}>
      {text.goOn}
    </Button>
  );
  return hold && <Notice action={goOn}>{hold}</Notice>;
}
