import { useState } from 'react';
import { Button } from '../controls/Button';
import { Switch } from '../controls/Switch';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { AddBotButtons } from '../lobby/AddBotButtons';
import { LongestMatch, SettingsSummary } from '../settings/SettingsSummary';
import { ChangeSettings } from './ChangeSettings';
import styles from './console.module.css';
import { DeleteRoom } from './DeleteRoom';
import { isIdle, type Desk } from './desk';
import { messages } from './messages';
import { MoveConsole } from './MoveConsole';

/** What concerns the room as a whole: its settings, its door, its bots and its end. */
export function RoomOptions({ onDeleted, ...desk }: Desk & { onDeleted: () => void }) {
  const { code, hostToken = '', view, send } = desk;
  const { room, host } = view;
  const text = useMessages(messages);
  const [changingAt, setChangingAt] = useState<number | null>(null);
  const teacher = isIdle(room) ? host?.teacher : null;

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
              <AddBotButtons connection={desk.connection} />
            </div>
          </div>
        </>
      )}
      <MoveConsole key={room.round} {...desk} />
      <DeleteRoom variant="danger" room={{ code, hostToken }} onDeleted={onDeleted} />
      {teacher && changingAt === room.round && (
        <ChangeSettings {...desk} list={teacher.list} onClose={() => setChangingAt(null)} />
      )}
    </Card>
  );
}
