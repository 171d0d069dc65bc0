import { mayNow } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { Button } from '../../ui/controls/Button';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { PauseCover } from '../../game/round/PauseCover';
import styles from './play.module.css';

export function Paused({ room }: { room: ConnectedRoom }) {
  const { connection, view } = room;
  const text = useGameTexts().seatMenu;
  const send = useCommand(connection);
  return (
    <div className={styles.paused}>
      <PauseCover room={view.room} />
      {mayNow(room, 'resume') && (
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
