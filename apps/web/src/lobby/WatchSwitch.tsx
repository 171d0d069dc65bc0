import { Switch } from '../controls/Switch';
import { useMessages } from '../i18n/messages';
import { ownPlayer } from '../room/own-player';
import { useCommand } from '../room/useCommand';
import type { LiveRoom } from '../room/useRoom';
import { messages } from './messages';

/** Moves a seat between playing and watching, between rounds. */
export function WatchSwitch({ room: { connection, view } }: { room: LiveRoom }) {
  const text = useMessages(messages);
  const send = useCommand(connection);
  return (
    <Switch
      label={text.sitOut}
      checked={ownPlayer(view)?.watching ?? false}
      onChange={(watching) => void send({ type: 'watch', watching })}
    />
  );
}
