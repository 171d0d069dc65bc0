import { takeFocus } from '../../platform/take-focus';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Button } from '../../ui/controls/Button';
import { useRequest } from '../../connection/useRequest';
import type { ConnectedRoom } from '../../connection/useRoom';

/** Asks for a word. It has the focus, so that Enter goes on from one word to the next. */
export function NextWord({
  room: { connection, view },
  round,
}: {
  room: ConnectedRoom;
  round: number;
}) {
  const text = useOwnPaceTexts();
  const { busy, run } = useRequest();
  return (
    <Button
      variant="primary"
      size="large"
      icon="play"
      ref={takeFocus}
      busy={busy}
      onClick={() => void run(connection.send({ type: 'next-word', round }))}
    >
      {view.me?.play ? text.next : text.start}
    </Button>
  );
}
