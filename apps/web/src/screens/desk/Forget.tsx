import { useState } from 'react';
import { forgetThisBrowser, linkKept, setAside, tieStore } from '../../features/desk/browser';
import { syncNow } from '../../features/desk/keeper';
import { listDraft } from '../../features/word-list/draft';
import { shelveList } from '../../features/word-list/saved-lists';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import styles from './desk.module.css';

function leave() {
  forgetThisBrowser();
  location.replace('/');
}

/** Clears a shared computer, once the desk has everything. */
export function Forget() {
  const text = useDeskTexts().forget;
  const [tie, isKept, aside] = [useStore(tieStore), useStore(linkKept), useStore(setAside)];
  const [isUnsaved, setUnsaved] = useState(false);

  async function forget() {
    // The desk has one draft, which may be another device's.
    shelveList(listDraft.get());
    if (!tie || (await syncNow()) === 'saved') leave();
    else setUnsaved(true);
  }

  return (
    <Card title={text.title} className={styles.screenOnly}>
      {aside.length > 0 && <p>{text.aside}</p>}
      <Confirm label={text.label} question={text.question} onConfirm={forget}>
        {tie ? text.means : text.meansLoss} {tie && !isKept && text.keepLinkFirst}
      </Confirm>
      {isUnsaved && (
        <Notice
          tone="error"
          action={
            <Button variant="danger" size="small" onClick={leave}>
              {text.anyway}
            </Button>
          }
        >
          {text.unsaved}
        </Notice>
      )}
    </Card>
  );
}
