import { hasOwnPace, mayNow } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { usePaceTexts } from '../../texts/pace';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Switch } from '../../ui/controls/Switch';
import { Notice } from '../../ui/feedback/Notice';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { AddTime } from '../../game/round/AddTime';
import { CrowdSwitch } from '../crowd/CrowdSwitch';
import styles from './SeatMenu.module.css';

/** What a host who also plays needs of the console. */
export function HostControls({ room }: { room: ConnectedRoom }) {
  const text = useGameTexts().seatMenu;
  const paceText = usePaceTexts();
  const send = useCommand(room.connection);
  const { round, lastRound, pausedAt, locked, reactions, deadline, settings } = room.view.room;
  const mayEnd = mayNow(room, 'end') && !hasOwnPace(settings.mode);
  const pace = (type: 'pause' | 'resume' | 'end') => (
    <Button size="small" onClick={() => void send({ type, round })}>
      {text[type]}
    </Button>
  );
  return (
    <>
      {!room.view.host && <Notice>{paceText.deputy}</Notice>}
      {mayNow(room, 'finish') && (
        <div className={styles.buttons}>
          {mayNow(room, 'pause') && pace(pausedAt === null ? 'pause' : 'resume')}
          {mayEnd && round < lastRound && pace('end')}
          {mayEnd && round === lastRound && (
            <Confirm
              size="small"
              label={text.end}
              question={paceText.finishQuestion}
              onConfirm={() => send({ type: 'end', round })}
            >
              {paceText.lastRoundHint}
            </Confirm>
          )}
          <Confirm
            size="small"
            label={text.finish}
            question={paceText.finishQuestion}
            onConfirm={() => send({ type: 'finish', round })}
          >
            {paceText.finishHint}
          </Confirm>
        </div>
      )}
      {mayNow(room, 'add-time') && deadline !== null && (
        <div className={styles.buttons} role="group" aria-label={paceText.addTime}>
          <span aria-hidden>{paceText.addTime}</span>
          <AddTime size="small" onAdd={(seconds) => send({ type: 'add-time', round, seconds })} />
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
      <CrowdSwitch {...room} />
    </>
  );
}
