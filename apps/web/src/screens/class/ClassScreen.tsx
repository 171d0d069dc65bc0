'use client';

import { useEffect } from 'react';
import { usePathParameter } from '../../platform/location';
import { useClassTexts } from '../../texts/class';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { keptClub } from '../../connection/clubs';
import { Connecting } from '../../connection/RoomGate';
import styles from '../../features/class/class.module.css';
import { useClassAccess } from '../../features/class/owned';
import { pageOfPupil } from '../../features/pupil/identity';
import { Classes } from './Classes';
import { ClassPage } from './ClassPage';

/** /class, a teacher's classes, and /class/ID, one of them. */
export function ClassScreen() {
  const id = usePathParameter();
  const access = useClassAccess(id ?? undefined);
  if (id === null) return <Connecting />;
  if (id === '') return <Classes />;
  return access ? <ClassPage access={access} /> : <NotTheTeacher id={id} />;
}

function NotTheTeacher({ id }: { id: string }) {
  const text = useClassTexts().stranger;
  useEffect(() => {
    if (keptClub(id)?.memberKey) location.replace(pageOfPupil(id));
  }, [id]);
  const ways = (
    <div className={styles.row}>
      <LinkButton href="/desk">{text.teacher}</LinkButton>
      <LinkButton href={pageOfPupil(id)}>{text.pupil}</LinkButton>
    </div>
  );
  return (
    <PageFrame>
      <ErrorState title={text.title} action={ways}>
        {text.advice}
      </ErrorState>
    </PageFrame>
  );
}
