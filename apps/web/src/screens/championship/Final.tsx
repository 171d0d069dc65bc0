import { createFinal } from '@letreiro/client';
import { LIMITS, type Championship, type OwnedClass } from '@letreiro/core';
import { useState } from 'react';
import { leaveFor } from '../../platform/leave-for';
import { useChampionshipTexts } from '../../texts/championship';
import { useClassroomTexts } from '../../texts/classroom';
import { Button } from '../../ui/controls/Button';
import { Field, Select } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { hostRoom } from '../../connection/hosted-rooms';
import { isolated } from '../../game/players/PlayerName';
import styles from '../../features/class/class.module.css';
import { keepClass } from '../../features/class/owned';
import { planStore } from '../../features/lesson/plan';
import { usePlan } from '../../features/lesson/usePlan';
import { usePlanSubmit } from '../../features/lesson/usePlanSubmit';
import { WordSource } from '../../features/lesson/WordSource';

const TEAM_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

/** Makes a final of the best of each class, and goes to its console. */
export function Final({ picked, classes }: Championship & { picked: OwnedClass[] }) {
  const text = useChampionshipTexts();
  const { source, sources } = useClassroomTexts();
  const { plan } = usePlan();
  const [typed, setTyped] = useState('');
  const [best, setBest] = useState(3);
  const name = typed.trim() || text.final;
  const { busy, problem, submit } = usePlanSubmit(async (asked) => {
    const room = await hostRoom(asked, async (settings) => {
      const final = await createFinal(location.origin, { name, classes: picked, best, settings });
      if (!final.ok) return final;
      keepClass(final, name);
      return { ok: true, ...final.room };
    });
    if (room.ok) await leaveFor(`/r/${room.code}/host`);
    return room;
  });
  const { language, pack } = plan.settings;
  const obstacle =
    (classes.length > LIMITS.teams && text.tooMany(LIMITS.teams)) ||
    (classes.some(({ pupils }) => pupils === 0) && text.notPlayed);
  if (obstacle) return <Notice>{obstacle}</Notice>;

  return (
    <Card title={text.final}>
      <p className={styles.muted}>{text.finalHint}</p>
      <Field
        label={text.finalName}
        placeholder={text.final}
        maxLength={LIMITS.labelLength}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Select
        label={text.best}
        value={best}
        options={TEAM_SIZES.map((value) => ({ value, label: String(value) }))}
        onChange={setBest}
      />
      <ul className={styles.lines}>
        {classes.map((one) => (
          <li key={one.id}>
            <span>
              <strong>{isolated(one.name)}:</strong>{' '}
              {one.best
                .slice(0, best)
                .map((pupil) => isolated(pupil.name))
                .join(', ')}
            </span>
          </li>
        ))}
      </ul>
      {classes.some((one) => Array.from(one.name).length > LIMITS.nameLength) && (
        <Notice tone="warning">{text.longName(LIMITS.nameLength)}</Notice>
      )}
      {/* Folded, since this page may be on the hall's screen. */}
      <details className={styles.fold}>
        <summary>
          {source}: {sources[plan.source]}
        </summary>
        <div className={styles.stack}>
          <WordSource plan={plan} onChange={planStore.set} />
        </div>
      </details>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button
        variant="primary"
        size="large"
        icon="flag"
        busy={busy}
        onClick={() =>
          void submit({ source: plan.source, settings: { language, pack, label: name } })
        }
      >
        {text.create}
      </Button>
    </Card>
  );
}
