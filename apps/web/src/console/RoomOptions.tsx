import { deleteRoom } from '@letreiro/client';
import { BOT_LEVELS } from '@letreiro/core';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { Switch } from '../controls/Switch';
import { toast } from '../feedback/toast';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { useRefusalText } from '../refusals/useRefusalText';
import { forgetHostedRoom } from '../room/hosted-rooms';
import { LongestMatch, SettingsSummary } from '../settings/SettingsSummary';
import { ChangeSettings } from './ChangeSettings';
import { Confirm } from './Confirm';
import styles from './console.module.css';
import { isIdle, type Desk } from './desk';
import { messages } from './messages';
import { MoveConsole } from './MoveConsole';

/** What concerns the room as a whole: its settings, its door, its bots and its end. */
export function RoomOptions({ onDeleted, ...desk }: Desk & { onDeleted: () => void }) {
  const { code, hostToken = '', view, send } = desk;
  const { room, host } = view;
  const text = useMessages(messages);
  const explain = useRefusalText();
  const [changingAt, setChangingAt] = useState<number | null>(null);
  const teacher = isIdle(room) ? host?.teacher : null;

  async function destroy() {
    const outcome = await deleteRoom(location.origin, code, hostToken);
    // A retry after a lost reply finds the room gone already.
    if (!outcome.ok && outcome.error.code !== 'room-not-found') {
      toast(explain(outcome.error), 'error');
      return;
    }
    onDeleted();
    forgetHostedRoom(code);
  }

  const change = teacher && (
    <Button size="small" icon="sliders" onClick={() => setChangingAt(room.round)}>
      {text.changeSettings}
    </Button>
  );
  return (
    <Card title={text.room} action={change}>
      <SettingsSummary settings={room.settings} />
      {isIdle(room) && <LongestMatch settings={room.settings} />}
      {!room.settings.sharedBoard && (
        <>
          <Switch
            label={text.lock}
            hint={text.lockHint}
            checked={room.locked}
            onChange={(locked) => void send({ type: 'lock', locked })}
          />
          <Switch
            label={text.reactions}
            checked={room.reactions}
            onChange={(allowed) => void send({ type: 'allow-reactions', allowed })}
          />
          <div className={styles.stack} role="group" aria-label={text.addBot}>
            <strong aria-hidden>{text.addBot}</strong>
            <div className={styles.actions}>
              {BOT_LEVELS.map((level) => (
                <Button
                  key={level}
                  size="small"
                  icon="plus"
                  onClick={() => void send({ type: 'add-bot', level })}
                >
                  {text.botLevels[level]}
                </Button>
              ))}
            </div>
          </div>
        </>
      )}
      <MoveConsole key={room.round} {...desk} />
      <Confirm
        variant="danger"
        label={text.delete}
        question={text.deleteQuestion}
        onConfirm={destroy}
      >
        {text.deleteHint}
      </Confirm>
      {teacher && changingAt === room.round && (
        <ChangeSettings {...desk} list={teacher.list} onClose={() => setChangingAt(null)} />
      )}
    </Card>
  );
}
