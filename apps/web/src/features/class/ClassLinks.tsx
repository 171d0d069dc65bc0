import type { RoomPreview } from '@letreiro/core';
import { useState } from 'react';
import { useFetched } from '../../platform/useFetched';
import { useClassTexts } from '../../texts/class';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import styles from './class.module.css';
import { pageOfClass, useClassAccess } from './owned';
import { Seats } from './Seats';

/** On the console of a class's lesson: the way back to the class, and putting a seat right. */
export function ClassLinks({ code }: { code: string }) {
  const text = useClassTexts();
  const preview = useFetched<RoomPreview>(`rooms/${code}`);
  const access = useClassAccess(preview?.ok ? preview.club?.id : undefined);
  const [isOpen, setOpen] = useState(false);
  if (!access) return null;
  return (
    <div className={styles.row}>
      <LinkButton size="small" icon="back" href={pageOfClass(access.id)}>
        {text.backToClass}
      </LinkButton>
      <Button size="small" icon="person" onClick={() => setOpen(true)}>
        {text.seats.title}
      </Button>
      <Dialog open={isOpen} title={text.seats.title} onClose={() => setOpen(false)}>
        <Seats access={access} code={code} />
      </Dialog>
    </div>
  );
}
