import { deleteRoom } from '@letreiro/client';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { toast } from '../feedback/toast';
import { useMessages } from '../i18n/messages';
import { isolated } from '../players/PlayerName';
import { useRefusalText } from '../refusals/useRefusalText';
import { forgetCredentials } from '../room/credentials';
import { forgetHostedRoom, type HostedRoom } from '../room/hosted-rooms';
import styles from './history.module.css';
import { messages } from './messages';

interface Props {
  room: HostedRoom;
  name: string;
  expired: boolean;
  open: boolean;
  onClose: () => void;
}

export function DeleteDialog({ room: { code, hostToken }, name, expired, open, onClose }: Props) {
  const text = useMessages(messages);
  const explain = useRefusalText();
  const [busy, setBusy] = useState(false);

  async function confirm() {
    setBusy(true);
    const reply = await deleteRoom(location.origin, code, hostToken);
    setBusy(false);
    // The token is the only way to delete the room, so it is kept until the room is gone.
    // `forbidden` means that the code has passed to somebody else's room.
    if (!reply.ok && reply.error.code !== 'room-not-found' && reply.error.code !== 'forbidden') {
      toast(explain(reply.error), 'error');
      return;
    }
    forgetHostedRoom(code);
    forgetCredentials(code);
    toast(text.deleted, 'info');
  }

  return (
    <Dialog open={open} title={text.deleteTitle(isolated(name))} onClose={onClose}>
      <p>{expired ? text.deleteExpired : text.deleteWarning}</p>
      <div className={styles.actions}>
        <Button onClick={onClose}>{text.keep}</Button>
        <Button variant="danger" busy={busy} onClick={() => void confirm()}>
          {text.deleteForGood}
        </Button>
      </div>
    </Dialog>
  );
}
