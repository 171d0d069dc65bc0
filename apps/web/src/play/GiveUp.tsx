import { hasOwnPace } from '@letreiro/core';
import { useState } from 'react';
import { Button, IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { useMessages } from '../i18n/messages';
import { useCommand } from '../room/useCommand';
import type { LiveRoom } from '../room/useRoom';
import { messages } from './messages';

/** Gives up a word, after asking. In a sprint that is how to move on to the next. */
export function GiveUp({ room: { connection, view }, round }: { room: LiveRoom; round: number }) {
  const text = useMessages(messages);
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
