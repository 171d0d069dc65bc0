import { mayNow } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { Button } from '../../ui/controls/Button';
import { Switch } from '../../ui/controls/Switch';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './SeatMenu.module.css';

/** What a host who also plays needs of the console. */
export function HostControls({ room }: { room: ConnectedRoom }) {
  const text = useGameTexts().seatMenu;
  const send = useCommand(room.connection);
  const { round, pausedAt, locked, reactions } = room.view.room;
  const pace = (type: 'pause' | 'resume' | 'end' | 'finish') => (
    <Button size="small" onClick={() => void send({ type, round })}>
      {text[type]}
    </Button>
  );
  return (
    <>
      {mayNow(room, 'finish') && (
        <div className={styles.buttons}>
          {mayNow(room, 'pause') && pace(pausedAt === null ? 'pause' : 'resume')}
          {mayNow(room, 'end') && pace('end')}
          {pace('finish')}
        </div>
      )}
      <Switch
        label={text.lock}
        checked={locked}
        onChange={(locked) => void send({ type: 'lock', locked })}
      />
      <Switch
        label={text.reactions}
        checked={reactions}
        onChange={(allowed) => void send({ type: 'allow-reactions', allowed })}
      />
    </>
  );
}
