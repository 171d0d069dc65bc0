import type { ClubPreview } from '@letreiro/core';
import { useEffect } from 'react';
import { usePathParameter } from '../../platform/location';
import { useFetched } from '../../platform/useFetched';
import { useClassTexts } from '../../texts/class';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { keptClub } from '../../connection/clubs';
import { Connecting } from '../../connection/RoomGate';
import { useRefusalText } from '../../connection/useRefusalText';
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
  const { stranger: text, classes } = useClassTexts();
  const explain = useRefusalText();
  const preview = useFetched<ClubPreview>(`clubs/${encodeURIComponent(id)}`);
  useEffect(() => {
    if (keptClub(id)?.memberKey) location.replace(pageOfPupil(id));
  }, [id]);
  if (!preview) return <Connecting />;
  if (!preview.ok && preview.error.code === 'club-not-found') {
    const toClasses = <LinkButton href="/class">{classes.title}</LinkButton>;
    return (
      <PageFrame>
        <ErrorState title={explain(preview.error)} action={toClasses} />
      </PageFrame>
    );
  }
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
