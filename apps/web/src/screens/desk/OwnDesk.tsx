import { DESK_LIMITS } from '@letreiro/core';
import { useState } from 'react';
import { thisBrowser, tieStore } from '../../features/desk/browser';
import { contentsOf } from '../../features/desk/contents';
import { DeskLink } from '../../features/desk/DeskLink';
import { replaceKey, startDesk, useDesk } from '../../features/desk/keeper';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { toast } from '../../ui/toasts/toast';
import { ContentsList } from './ContentsList';
import styles from './desk.module.css';
import { Forget } from './Forget';
import { KeyForm } from './KeyForm';

const TONES = { saving: 'info', saved: 'success' } as const;

/** What this browser holds, the desk that keeps it, and the ways to another. */
export function OwnDesk(props: { showsLink: boolean; onKey: (key: string) => void }) {
  const text = useDeskTexts();
  const status = useDesk();
  const tie = useStore(tieStore);
  const [showsLink, setShowsLink] = useState(props.showsLink);
  const [busy, setBusy] = useState(false);
  const needsNew = !tie || status === 'shut-out' || status === 'full';

  async function start() {
    setBusy(true);
    const started = await startDesk(tie?.key);
    setBusy(false);
    if (started === 'saved') setShowsLink(true);
    else toast(text.status[started], 'error');
  }

  async function replace() {
    await replaceKey();
    const isReplaced = tieStore.get()?.key !== tie?.key;
    toast(isReplaced ? text.replace.done : text.replace.waiting, isReplaced ? undefined : 'error');
    setShowsLink(isReplaced);
  }

  return (
    <>
      <Card className={styles.screenOnly}>
        <p>{text.about(DESK_LIMITS.keepDays)}</p>
        <ContentsList contents={contentsOf(thisBrowser)} />
        {tie && (
          <Notice tone={status === 'saved' || status === 'saving' ? TONES[status] : 'warning'}>
            {text.status[tie.nextKey && status === 'offline' ? 'replacing' : status]}
          </Notice>
        )}
        {needsNew && (
          <Button variant={tie ? undefined : 'primary'} busy={busy} onClick={() => void start()}>
            {tie ? text.startAnew : text.start}
          </Button>
        )}
      </Card>
      {tie && status !== 'shut-out' && (
        <Card title={text.link.title}>
          {showsLink ? (
            <DeskLink deskKey={tie.key} canPrint />
          ) : (
            <Button variant="primary" icon="eye" onClick={() => setShowsLink(true)}>
              {text.link.show}
            </Button>
          )}
          <div className={styles.screenOnly}>
            <Confirm
              variant="quiet"
              label={text.replace.label}
              question={text.replace.question}
              onConfirm={replace}
            >
              {text.replace.means}
            </Confirm>
          </div>
        </Card>
      )}
      <KeyForm onKey={props.onKey} />
      <Forget />
    </>
  );
}
