import { hasOwnPace } from '@letreiro/core';
import { useState } from 'react';
import { usePlayTexts } from '../../texts/play';
import { Button, IconButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';

/** Gives up a word, after asking. In a sprint that is how to move on to the next. */
export function GiveUp({
  room: { connection, view },
  round,
}: {
  room: ConnectedRoom;
  round: number;
}) {
  const text = usePlayTexts();
  const send = useCommand(connection);
  const [asking, setAsking] = useState(false);
  const [label, confirm] = hasOwnPace(view.room.settings.mode)
    ? [text.skip, text.confirmSkip]
    : [text.giveUp, text.confirmGiveUp];
  function giveUp() {
    setAsking(false);
    void send({ type: 'give-up', round });
  }
  return (
    <>
      <IconButton icon="flag" label={label} onClick={() => setAsking(true)} />
      <Dialog open={asking} title={label} onClose={() => setAsking(false)}>
        <p>{text.giveUpHint}</p>
        <Button variant="danger" onClick={giveUp}>
          {confirm}
        </Button>
        <Button onClick={() => setAsking(false)}>{text.keepTrying}</Button>
      </Dialog>
    </>
  );
}
