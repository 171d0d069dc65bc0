import { changeClub, readClass, type ClubAccess } from '@letreiro/client';
import { CLUB_LIMITS, type Refusal } from '@letreiro/core';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { usePolled } from '../../platform/usePolled';
import { useRootClass } from '../../platform/useRootClass';
import { useClassTexts } from '../../texts/class';
import { useCommonTexts } from '../../texts/common';
import { Button } from '../../ui/controls/Button';
import { ErrorState } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { classes } from '../../ui/theme/classes';
import { forgetClub, keepClub } from '../../connection/clubs';
import { Connecting } from '../../connection/RoomGate';
import { useRefusalText } from '../../connection/useRefusalText';
import { useRequest } from '../../connection/useRequest';
import shared from '../../features/class/class.module.css';
import { useFormats } from '../../features/report/useFormats';
import { DeskNotice } from '../../features/desk/DeskNotice';
import report from '../../features/report/report.module.css';
import { Grades } from './Grades';
import { HardWords } from './HardWords';
import { HomeworkTab } from './HomeworkTab';
import { Keeping } from './Keeping';
import { NextLesson } from './NextLesson';
import type { OpenClass } from './open-class';
import styles from './page.module.css';
import { Pupils } from './Pupils';
import { Slips } from './Slips';
import { Teams } from './Teams';

const ASK_EVERY_MS = 20_000;
const TABS = ['lessons', 'homework', 'pupils', 'slips', 'keeping'] as const;

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** A class as its teacher sees it. The tab is in the address, so that a reload and Back keep it. */
export function ClassPage({ access }: { access: ClubAccess }) {
  const text = useClassTexts();
  const format = useFormats();
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const tab = TABS.find((known) => `#${known}` === hash) ?? 'lessons';
  const [term, setTerm] = useState<number>();
  const asked = tab === 'lessons' ? term : undefined;
  const read = useCallback(() => readClass(access, asked), [access, asked]);
  const { reply: club, refresh } = usePolled(read, ASK_EVERY_MS);
  const { busy, run } = useRequest(refresh);
  const name = club?.ok ? club.name : null;
  useEffect(() => {
    if (name !== null) keepClub({ id: access.id, kind: 'class', name });
  }, [access, name]);
  useRootClass(report.paper);

  if (!club) return <Connecting />;
  if (!club.ok) return <NoClass id={access.id} refusal={club.error} />;
  const change: OpenClass['change'] = (wanted) => run(changeClub(access, wanted));
  const open = { club, access, busy, refresh, run, change };
  return (
    <PageFrame width="wide" header={<a href="/class">{text.classes.title}</a>}>
      <h1 className={shared.title} translate="no">
        <bdi>{club.name}</bdi>
      </h1>
      <div className={classes(shared.stack, styles.screenOnly)}>
        <DeskNotice />
        <nav className={styles.tabs} aria-label={text.sections}>
          {TABS.map((one) => (
            <a key={one} href={`#${one}`} aria-current={one === tab ? 'page' : undefined}>
              {text.tabs[one]}
            </a>
          ))}
        </nav>
      </div>
      {tab === 'lessons' && (
        <>
          <NextLesson {...open} />
          <Grades {...open} term={term} onTerm={setTerm} />
          <HardWords {...open} />
        </>
      )}
      {tab === 'homework' && <HomeworkTab {...open} />}
      {tab === 'pupils' && (
        <div className={styles.columns}>
          <Pupils {...open} />
          <Teams {...open} />
        </div>
      )}
      {tab === 'slips' && <Slips {...open} />}
      {tab === 'keeping' && <Keeping {...open} />}
      <p className={classes(shared.muted, styles.screenOnly)}>
        {text.kept(CLUB_LIMITS.keepDays, format.date(club.keptUntil))}
      </p>
    </PageFrame>
  );
}

function NoClass({ id, refusal }: { id: string; refusal: Refusal }) {
  const text = useClassTexts();
  const { retry } = useCommonTexts().room;
  const explain = useRefusalText();
  function forget() {
    forgetClub(id);
    location.assign('/class');
  }
  const action =
    refusal.code === 'club-not-found' ? (
      <Button onClick={forget}>{text.forget}</Button>
    ) : (
      <Button onClick={() => location.reload()}>{retry}</Button>
    );
  return (
    <PageFrame>
      <ErrorState title={explain(refusal)} action={action} />
    </PageFrame>
  );
}
