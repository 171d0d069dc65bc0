import { useLobbyTexts } from '../../texts/lobby';
import { Switch } from '../../ui/controls/Switch';
import { ownPlayer } from '../../connection/own-player';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';

/** Moves a seat between playing and watching, between rounds. */
export function WatchSwitch({ room: { connection, view } }: { room: ConnectedRoom }) {
  const text = useLobbyTexts().room;
  const send = useCommand(connection);
  return (
    <Switch
      label={text.sitOut}
      checked={ownPlayer(view)?.watching ?? false}
      onChange={(watching) => void send({ type: 'watch', watching })}
    />
  );
}
