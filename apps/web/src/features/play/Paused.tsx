import { useMessages } from '../../platform/messages';
import { messages } from '../../texts/room-menu';
import { Button } from '../../ui/controls/Button';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PauseCover } from '../../game/round/PauseCover';
import styles from './play.module.css';

export function Paused({ room: { connection, view } }: { room: ConnectedRoom }) {
  const text = useMessages(messages);
  const send = useCommand(connection);
  return (
    <div className={styles.paused}>
      <PauseCover />
      {view.host && (
        <Button
          variant="primary"
          icon="play"
          onClick={() => void send({ type: 'resume', round: view.room.round })}
        >
          {text.resume}
        </Button>
      )}
    </div>
  );
}
