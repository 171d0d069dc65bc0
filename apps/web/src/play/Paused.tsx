import { Button } from '../controls/Button';
import { useMessages } from '../i18n/messages';
import { messages } from '../room/menu-messages';
import { useCommand } from '../room/useCommand';
import type { LiveRoom } from '../room/useRoom';
import { PauseCover } from '../watch/PauseCover';
import styles from './play.module.css';

export function Paused({ room: { connection, view } }: { room: LiveRoom }) {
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
