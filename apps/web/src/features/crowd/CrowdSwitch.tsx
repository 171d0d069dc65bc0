import { mayNow } from '@letreiro/core';
import { useSpectatorsTexts } from '../../texts/spectators';
import { Switch } from '../../ui/controls/Switch';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';

type Props = Pick<ConnectedRoom, 'connection' | 'view' | 'presence'>;

/** Lets the host say, at any time, whether spectators take part. */
export function CrowdSwitch({ connection, view, presence }: Props) {
  const text = useSpectatorsTexts();
  const send = useCommand(connection);
  if (!mayNow({ view, presence }, 'allow-crowd')) return null;
  return (
    <Switch
      {...text.crowd}
      checked={view.room.crowd === true}
      onChange={(allowed) => void send({ type: 'allow-crowd', allowed })}
    />
  );
}
