import { createClubRoom } from '@letreiro/client';
import { LIMITS } from '@letreiro/core';
import { useRef, useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import styles from '../../features/class/class.module.css';
import { forHomework, planStore, withSettings } from '../../features/lesson/plan';
import { PurposePicker } from '../../features/lesson/PurposePicker';
import { usePlan } from '../../features/lesson/usePlan';
import { usePlanSubmit } from '../../features/lesson/usePlanSubmit';
import { useReach } from '../../features/invite/useInvite';
import { ClosingForm } from './ClosingForm';
import { HomeworkCard } from './HomeworkCard';
import type { OpenClass } from './open-class';
import { PlanWords } from './PlanWords';
import { ReachWarning } from './ReachWarning';

/** Setting homework, and following what has been set. */
export function HomeworkTab(open: OpenClass) {
  const text = useClassTexts().homework;
  const { origin } = useReach();
  const [isSetting, setSetting] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function fold() {
    // The form is about to go, and would take the keyboard's place with it.
    opener.current?.focus();
    setSetting(false);
  }

  return (
    <>
      <Card>
        <ReachWarning />
        <p>{text.how}</p>
        <div className={styles.row}>
          <Button
            ref={opener}
            variant={isSetting ? 'secondary' : 'primary'}
            icon="plus"
            aria-expanded={isSetting}
            onClick={() => setSetting(!isSetting)}
          >
            {text.create}
          </Button>
          <LinkButton href="#slips">{text.slips}</LinkButton>
        </div>
        {isSetting && <NewHomework {...open} onSet={fold} />}
      </Card>
      {open.club.homework.map((homework) => (
        <HomeworkCard key={homework.code} {...open} homework={homework} origin={origin} />
      ))}
    </>
  );
}

function NewHomework({ club, access, refresh, onSet }: OpenClass & { onSet: () => void }) {
  const text = useClassTexts().homework;
  const { plan } = usePlan();
  const [title, setTitle] = useState('');
  const { busy, problem, submit } = usePlanSubmit(async (asked) => {
    const room = await createClubRoom(access, { ...asked, kind: 'homework', roundSeconds: null });
    if (!room.ok) return room;
    await refresh();
    onSet();
    return room;
  });

  const set = (closesAt: number) =>
    void submit(withSettings(forHomework(plan), { label: title.trim() || club.name, closesAt }));

  return (
    <>
      <Field
        label={text.title}
        maxLength={LIMITS.labelLength}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <PurposePicker atHome plan={plan} onChange={planStore.set} />
      <PlanWords access={access} plan={plan} onChange={planStore.set} />
      {problem && <Notice tone="error">{problem}</Notice>}
      <ClosingForm action={text.set} busy={busy} onSubmit={set} />
    </>
  );
}
