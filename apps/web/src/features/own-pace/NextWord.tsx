import { useState } from 'react';
import { takeFocus } from '../../platform/take-focus';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Button } from '../../ui/controls/Button';
import { useCommand } from '../../connection/useCommand';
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
  const send = useCommand(connection);
  const [busy, setBusy] = useState(false);

  async function ask() {
    setBusy(true);
    await send({ type: 'next-word', round });
    setBusy(false);
  }

  return (
    <Button
      variant="primary"
      size="large"
      icon="play"
      ref={takeFocus}
      busy={busy}
      onClick={() => void ask()}
    >
      {view.me?.play ? text.next : text.start}
    </Button>
  );
}
