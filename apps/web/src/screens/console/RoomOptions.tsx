import { useState } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { Button } from '../../ui/controls/Button';
import { Switch } from '../../ui/controls/Switch';
import { Card } from '../../ui/frame/Card';
import { CrowdSwitch } from '../../features/crowd/CrowdSwitch';
import { DeleteRoom } from '../../features/delete-room/DeleteRoom';
import { AddBotButtons } from '../../features/lobby/AddBotButtons';
import { LongestMatch, SettingsSummary } from '../../features/settings/SettingsSummary';
import { SpectatorsWarning } from '../../features/settings/SpectatorsWarning';
import { ChangeSettings } from './ChangeSettings';
import styles from './console.module.css';
import { isIdle, type ControlledRoom } from './controlled-room';
import { MoveConsole } from './MoveConsole';

/** What concerns the room as a whole: its settings, its door, its bots and its end. */
export function RoomOptions({
  onDeleted,
  ...controlled
}: ControlledRoom & { onDeleted: () => void }) {
  const { code, hostToken = '', view, send } = controlled;
  const { room, host } = view;
  const text = useConsoleTexts();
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
      <SpectatorsWarning settings={room.settings} />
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
          <CrowdSwitch {...controlled} />
          <div className={styles.stack} role="group" aria-label={text.addBot}>
            <strong aria-hidden>{text.addBot}</strong>
            <div className={styles.actions}>
              <AddBotButtons connection={controlled.connection} />
            </div>
          </div>
        </>
      )}
      <MoveConsole key={room.round} {...controlled} />
      <DeleteRoom
        variant="danger"
        room={{ code, hostToken }}
        inClass={room.club === 'class'}
        onDeleted={onDeleted}
      />
      {teacher && changingAt === room.round && (
        <ChangeSettings {...controlled} list={teacher.list} onClose={() => setChangingAt(null)} />
      )}
    </Card>
  );
}
