import { createClub, restoreClub } from '@letreiro/client';
import { CLUB_LIMITS, LIMITS, refuse, type Outcome, type Refusal } from '@letreiro/core';
import { useState } from 'react';
import { leaveFor } from '../../platform/leave-for';
import { useClassTexts } from '../../texts/class';
import { LinkButton } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { FileButton } from '../../ui/controls/FileButton';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { toast } from '../../ui/toasts/toast';
import { keepClub, pageOfClub } from '../../connection/clubs';
import { useRefusalText } from '../../connection/useRefusalText';
import { useRequest } from '../../connection/useRequest';
import styles from '../../features/class/class.module.css';
import { keepClass, pageOfClass, useOwnedClasses } from '../../features/class/owned';
import { NameList } from './NameList';

/** A teacher's classes, and the two ways to get another: from a list of names, or from a file. */
export function Classes() {
  const text = useClassTexts().classes;
  const owned = useOwnedClasses();
  const championship = owned.length > 1 && (
    <LinkButton size="small" icon="flag" href="/championship">
      {text.championship}
    </LinkButton>
  );
  return (
    <PageFrame>
      <h1>{text.title}</h1>
      {owned.length > 0 && (
        <Card title={text.yours} action={championship}>
          <div className={styles.row}>
            {owned.map(({ id, name }) => (
              <LinkButton key={id} href={pageOfClass(id)}>
                <bdi translate="no">{name}</bdi>
              </LinkButton>
            ))}
          </div>
        </Card>
      )}
      <NewClass />
      <Restore />
    </PageFrame>
  );
}

function NewClass() {
  const text = useClassTexts().classes;
  const { busy, run } = useRequest();
  const [typed, setTyped] = useState('');
  const [isMissed, setMissed] = useState(false);
  const name = typed.trim();

  async function create(members: string[]): Promise<Outcome> {
    const created = await createClub(location.origin, { kind: 'class', name, members });
    if (!created.ok) return created;
    keepClass(created, name);
    await leaveFor(pageOfClass(created.id));
    return created;
  }

  return (
    <Card title={text.create}>
      <p className={styles.muted}>{text.why}</p>
      <Field
        label={text.name}
        placeholder={text.nameExample}
        error={isMissed && !name && text.nameNeeded}
        maxLength={LIMITS.labelLength}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <NameList
        action={text.createWith}
        busy={busy}
        onNames={(names) => {
          setMissed(!name);
          if (name) void run(create(names));
          else toast(text.nameNeeded, 'error');
        }}
      />
    </Card>
  );
}

function Restore() {
  const text = useClassTexts().classes;
  const explain = useRefusalText();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function restore(file: File) {
    setBusy(true);
    const club =
      file.size > CLUB_LIMITS.fileBytes
        ? refuse({ code: 'bad-request', message: '' })
        : await restoreClub(location.origin, file);
    setRefusal(club.ok ? null : club.error);
    if (club.ok) {
      const { id, kind, name, ownerToken } = club;
      keepClub({ id, kind, name, ownerToken });
      await leaveFor(pageOfClub(club));
    }
    setBusy(false);
  }

  return (
    <Card title={text.restore}>
      <p className={styles.muted}>{text.restoreHint}</p>
      <div className={styles.row}>
        <FileButton accept=".json" busy={busy} onFile={(file) => void restore(file)}>
          {text.chooseFile}
        </FileButton>
      </div>
      {refusal && (
        <Notice tone="error">
          {refusal.code === 'bad-request' ? text.notAClass : explain(refusal)}
        </Notice>
      )}
    </Card>
  );
}
