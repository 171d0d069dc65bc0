import { deleteClub, downloadClub } from '@letreiro/client';
import { LIMITS, type Outcome } from '@letreiro/core';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Card } from '../../ui/frame/Card';
import { saveFile } from '../../ui/sharing/save-file';
import { forgetClub } from '../../connection/clubs';
import { forgetHostedRoom } from '../../connection/hosted-rooms';
import { isolated } from '../../game/players/PlayerName';
import shared from '../../features/class/class.module.css';
import type { OpenClass } from './open-class';
import styles from './page.module.css';
import { RenameForm } from './RenameForm';

/** The class as a whole: its file, its name, its next term and its end. */
export function Keeping({ club, access, busy, run, change }: OpenClass) {
  const text = useClassTexts();
  const says = text.keeping;

  async function download(): Promise<Outcome> {
    const reply = await downloadClub(access);
    if (reply.ok) {
      const content = new Blob([JSON.stringify(reply.file)], { type: 'application/json' });
      saveFile(`letreiro-${club.name}.json`, content);
    }
    return reply;
  }

  async function remove(): Promise<Outcome> {
    const reply = await deleteClub(access);
    if (!reply.ok) return reply;
    location.assign('/class');
    for (const { code } of club.rooms) forgetHostedRoom(code);
    forgetClub(club.id);
    return reply;
  }

  return (
    <div className={styles.columns}>
      <Card title={says.file}>
        <p>{says.fileHint}</p>
        <div className={shared.row}>
          <Button icon="download" busy={busy} onClick={() => void run(download())}>
            {says.download}
          </Button>
        </div>
      </Card>
      <Card title={says.term(club.seasons.length)}>
        <p>{says.newTermHint}</p>
        <div className={shared.row}>
          <Confirm
            label={says.newTerm}
            question={says.newTermQuestion}
            onConfirm={() => change({ type: 'new-season', after: club.seasons.length })}
          >
            {says.newTermHint}
          </Confirm>
        </div>
      </Card>
      <Card>
        <RenameForm
          label={text.classes.name}
          name={club.name}
          maxLength={LIMITS.labelLength}
          onRename={(name) => void change({ type: 'rename-club', name })}
        />
      </Card>
      <Card>
        <p>{says.deleteHint}</p>
        <div className={shared.row}>
          <Confirm
            variant="danger"
            label={says.delete}
            question={says.deleteQuestion(isolated(club.name))}
            onConfirm={() => run(remove())}
          >
            {says.deleteHint}
          </Confirm>
        </div>
      </Card>
    </div>
  );
}
