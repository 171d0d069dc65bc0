import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Notice } from '../../ui/feedback/Notice';
import { linkKept, thisBrowser, tieStore } from './browser';
import { contentsOf, isEmpty } from './contents';
import { DeskLink } from './DeskLink';
import { useDesk, type DeskStatus } from './keeper';

/** The link itself waits for a tap, since this screen may be on the classroom's wall. */
function KeepYourLink({ deskKey }: { deskKey: string }) {
  const text = useDeskTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Notice
        tone="success"
        action={
          <Button size="small" onClick={() => setOpen(true)}>
            {text.link.show}
          </Button>
        }
      >
        {text.notice}
      </Notice>
      <Dialog open={isOpen} title={text.link.title} onClose={() => setOpen(false)}>
        <DeskLink deskKey={deskKey} />
      </Dialog>
    </>
  );
}

function Trouble({ status }: { status: DeskStatus }) {
  const text = useDeskTexts();
  const action = (
    <LinkButton size="small" href="/desk">
      {text.title}
    </LinkButton>
  );
  return (
    <Notice tone="warning" action={action}>
      {text.status[status]}
    </Notice>
  );
}

/** Gets a teacher a desk, and offers its link until she has kept it. Others see nothing. */
export function DeskNotice() {
  const status = useDesk();
  const [tie, isKept] = [useStore(tieStore), useStore(linkKept)];
  if (!tie || status === 'saving' || status === 'offline') return null;
  if (status !== 'saved') return <Trouble status={status} />;
  return isKept || isEmpty(contentsOf(thisBrowser)) ? null : <KeepYourLink deskKey={tie.key} />;
}
