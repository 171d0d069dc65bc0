import { LIMITS } from '@letreiro/core';
import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useClassTexts } from '../../texts/class';
import { useClassroomTexts } from '../../texts/classroom';
import { useLessonTexts } from '../../texts/lesson';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Switch } from '../../ui/controls/Switch';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import shared from '../../features/class/class.module.css';
import { VoiceCheck } from '../../features/lesson/Aids';
import { MoreOptions } from '../../features/lesson/MoreOptions';
import { planStore, withSettings, type Plan } from '../../features/lesson/plan';
import { PurposePicker } from '../../features/lesson/PurposePicker';
import { TeamCount } from '../../features/lesson/TeamCount';
import { usePlan } from '../../features/lesson/usePlan';
import { usePlanSubmit } from '../../features/lesson/usePlanSubmit';
import { listDraft } from '../../features/word-list/draft';
import { roomPage, startLesson, type OpenClass } from './open-class';
import { PackTitle } from './PackTitle';
import styles from './page.module.css';
import { PlanWords } from './PlanWords';

/** A lesson in one tap, with the words that she chose last. They stay folded: this may be on the wall. */
export function NextLesson({ club, access }: OpenClass) {
  const text = useClassTexts().lesson;
  const { sources } = useClassroomTexts();
  const { purposes } = useLessonTexts();
  const { plan, words } = usePlan();
  const listName = useStore(listDraft).name;
  const [isOpen, setOpen] = useState(false);
  const [title, setTitle] = useState('');
  const [inTeams, setInTeams] = useState(true);
  const { busy, problem, submit, clearProblem } = usePlanSubmit((asked) =>
    startLesson(access, asked),
  );
  const hasTeams = club.teams.length > 0;
  // On a shared board nobody has a result of their own, so it would give no grade.
  const lesson = withSettings(plan, {
    label: title.trim() || club.name,
    sharedBoard: false,
    ...(hasTeams && { teams: inTeams ? club.teams.length : 0 }),
  });
  const { game } = club;
  const running = game && game.phase !== 'finished' && roomPage(club, game.code, 'host');

  function replan(next: Plan) {
    planStore.set(next);
    clearProblem();
  }
  const change = (changed: Plan['settings']) => replan(withSettings(plan, changed));
  const { pack } = plan.settings;
  const source = (plan.source === 'own' && listName) || sources[plan.source];
  const details = [
    plan.source === 'own' && text.words(words.length),
    plan.purpose && purposes[plan.purpose],
    Boolean(lesson.settings.teams) && text.inTeams,
  ];

  function start() {
    // She is about to be asked for words, so the place to give them must be in sight.
    if (plan.source === 'pack' ? !pack : plan.source === 'own' && words.length === 0) setOpen(true);
    void submit(lesson);
  }

  return (
    <Card className={styles.screenOnly}>
      {running && (
        <Notice
          action={
            <LinkButton variant="primary" href={running}>
              {text.resume}
            </LinkButton>
          }
        >
          {text.running}
        </Notice>
      )}
      <div className={shared.row}>
        <Button
          variant={running ? 'secondary' : 'primary'}
          size="large"
          icon="play"
          busy={busy}
          onClick={start}
        >
          {text.start}
        </Button>
        <Button icon="sliders" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {text.prepare}
        </Button>
        <span className={shared.muted}>
          {plan.source === 'pack' && pack ? <PackTitle id={pack} otherwise={source} /> : source}
          {details.map((detail) => detail && ` · ${detail}`)}
        </span>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <VoiceCheck settings={lesson.settings} />
      {isOpen && (
        <>
          <Field
            label={text.title}
            maxLength={LIMITS.labelLength}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
          <PurposePicker plan={plan} onChange={replan} />
          <PlanWords access={access} plan={plan} onChange={replan} />
          {hasTeams ? (
            <Switch label={text.useTeams} checked={inTeams} onChange={setInTeams} />
          ) : (
            <TeamCount settings={lesson.settings} onChange={change} />
          )}
          <MoreOptions plan={lesson} words={words} onChange={change} />
        </>
      )}
    </Card>
  );
}
