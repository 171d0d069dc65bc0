import { deleteRoom } from '@letreiro/client';
import type { CreatedRoom } from '@letreiro/core';
import { useConsoleTexts } from '../../texts/console';
import type { ButtonLook } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { toast } from '../../ui/toasts/toast';
import { forgetCredentials } from '../../connection/credentials';
import { forgetHostedRoom } from '../../connection/hosted-rooms';
import { useRefusalText } from '../../connection/useRefusalText';
import { isolated } from '../../game/players/PlayerName';

interface Props extends ButtonLook {
  room: CreatedRoom;
  /** Tells the room from others in a list. */
  name?: string;
  /** The server has dropped the room, so only this browser has anything to forget. */
  expired?: boolean;
  /** A class has the room's results, and keeps them. */
  inClass?: boolean;
  onDeleted: () => void;
}

/** Deletes a room from the server and from this browser, after asking. */
export function DeleteRoom({
  room: { code, hostToken },
  name,
  expired,
  inClass,
  onDeleted,
  ...look
}: Props) {
  const text = useConsoleTexts();
  const explain = useRefusalText();

  async function destroy() {
    const reply = await deleteRoom(location.origin, code, hostToken);
    // The token is the only way to delete the room, so it is kept until the room is gone.
    // `forbidden` means that the code has passed to somebody else's room.
    if (!reply.ok && reply.error.code !== 'room-not-found' && reply.error.code !== 'forbidden') {
      toast(explain(reply.error), 'error');
      return;
    }
    onDeleted();
    forgetHostedRoom(code);
    forgetCredentials(code);
  }

  return (
    <Confirm
      {...look}
      label={text.delete}
      question={name ? text.deleteNamed(isolated(name)) : text.deleteQuestion}
      onConfirm={destroy}
    >
      {expired ? text.deleteExpired : text.deleteHint} {inClass && text.gradesStay}
    </Confirm>
  );
}
