import { hasTeacher, LIMITS, type SettingsInput } from '@letreiro/core';
import { useEffect, useRef } from 'react';
import { leaveFor } from '../../platform/leave-for';
import { useHydrated } from '../../platform/location';
import { useStore } from '../../platform/store';
import { useClassroomTexts } from '../../texts/classroom';
import { useLessonTexts } from '../../texts/lesson';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { toast } from '../../ui/toasts/toast';
import { hostedRooms, hostRoom } from '../../connection/hosted-rooms';
import { VoiceCheck } from '../../features/lesson/Aids';
import lesson from '../../features/lesson/lesson.module.css';
import { MoreOptions } from '../../features/lesson/MoreOptions';
import { planStore, toSettings, withSettings, type Plan } from '../../features/lesson/plan';
import { PurposePicker } from '../../features/lesson/PurposePicker';
import { TeamCount } from '../../features/lesson/TeamCount';
import { usePlan } from '../../features/lesson/usePlan';
import { usePlanSubmit } from '../../features/lesson/usePlanSubmit';
import { WordSource } from '../../features/lesson/WordSource';
import styles from './classroom.module.css';
import { adoptRepeat } from './repeat';

/** Sets a class up. Every choice has a default, so the first press can be the last. */
export function ClassroomScreen() {
  const text = useClassroomTexts();
  const hasPast = useStore(hostedRooms).some(({ kind }) => hasTeacher(kind));
  return (
    <PageFrame header={hasPast && <a href="/history">{text.history}</a>}>
      <h1>{text.title}</h1>
      <p>
        {text.everyWeek} <a href="/class">{text.myClasses}</a>
      </p>
      {useHydrated() ? <Setup /> : <Loading />}
    </PageFrame>
  );
}

function Setup() {
  const text = useClassroomTexts();
  const { plan, words } = usePlan();
  const settings = toSettings(plan, words);
  const { sharedBoard } = settings;
  const { project } = useLessonTexts();
  const projects = useRef(false);

  const { busy, problem, submit, clearProblem } = usePlanSubmit(async (asked) => {
    const room = await hostRoom(asked);
    if (!room.ok) return room;
    // If the browser blocks this window, the console has a link to it.
    if (projects.current) window.open(`/r/${room.code}/projector`, '_blank', 'noopener');
    await leaveFor(`/r/${room.code}/host`);
    return room;
  });

  useEffect(() => {
    function repeat() {
      const outcome = adoptRepeat();
      if (outcome) toast(text.repeat[outcome], outcome === 'copied' ? 'info' : 'error');
    }
    repeat();
    window.addEventListener('hashchange', repeat);
    return () => window.removeEventListener('hashchange', repeat);
  }, [text]);

  function replan(next: Plan) {
    planStore.set(next);
    clearProblem();
  }
  const change = (changed: SettingsInput) => replan(withSettings(plan, changed));

  function create(withProjector: boolean) {
    projects.current = withProjector;
    void submit(plan);
  }

  return (
    <>
      <Card>
        <PurposePicker plan={plan} onChange={replan} />
        <VoiceCheck settings={settings} />
      </Card>
      <Card>
        <WordSource plan={plan} onChange={replan} />
      </Card>
      <Card>
        <MoreOptions plan={plan} words={words} onChange={change}>
          <Field
            label={text.label}
            placeholder={text.labelExample}
            maxLength={LIMITS.labelLength}
            value={settings.label ?? ''}
            onChange={(event) => change({ label: event.target.value })}
          />
          <div className={lesson.pair}>
            <Segmented
              label={text.way}
              hint={sharedBoard ? text.boardHint : text.phonesHint}
              value={sharedBoard ? 'board' : 'phones'}
              options={[
                { value: 'phones', label: text.phones },
                { value: 'board', label: text.board },
              ]}
              onChange={(way) => change({ sharedBoard: way === 'board' })}
            />
            <TeamCount settings={settings} onChange={change} />
          </div>
        </MoreOptions>
      </Card>
      <div className={styles.create}>
        {problem && <Notice tone="error">{problem}</Notice>}
        <div className={styles.ways}>
          <Button
            variant="primary"
            size="large"
            icon="next"
            busy={busy}
            onClick={() => create(false)}
          >
            {text.create}
          </Button>
          <Button size="large" icon="screen" busy={busy} onClick={() => create(true)}>
            {project}
          </Button>
        </div>
      </div>
    </>
  );
}
