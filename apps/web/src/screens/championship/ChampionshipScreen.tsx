import { rankClasses } from '@letreiro/client';
import type { OwnedClass } from '@letreiro/core';
import { useCallback, useState } from 'react';
import { useHydrated } from '../../platform/location';
import { usePolled } from '../../platform/usePolled';
import { useChampionshipTexts } from '../../texts/championship';
import { Button } from '../../ui/controls/Button';
import { Switch } from '../../ui/controls/Switch';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { useRefusalText } from '../../connection/useRefusalText';
import { isolated } from '../../game/players/PlayerName';
import shared from '../../features/class/class.module.css';
import { useOwnedClasses } from '../../features/class/owned';
import { useFormats } from '../../features/report/useFormats';
import { NONE } from '../../features/report/figures';
import { Table } from '../../features/report/Table';
import { Final } from './Final';
import { Hall } from './Hall';

const ASK_EVERY_MS = 30_000;

/** /championship: a teacher's classes against each other. */
export function ChampionshipScreen() {
  const text = useChampionshipTexts();
  const owned = useOwnedClasses();
  const [picked, setPicked] = useState<OwnedClass[]>([]);
  const pick = ({ id, ownerToken }: OwnedClass, isIn: boolean) =>
    setPicked(isIn ? [...picked, { id, ownerToken }] : picked.filter((other) => other.id !== id));
  return (
    <PageFrame header={<a href="/class">{text.myClasses}</a>}>
      <h1>{text.title}</h1>
      {useHydrated() && (
        <Card title={text.pick}>
          {owned.map((one) => (
            <Switch
              key={one.id}
              label={isolated(one.name)}
              checked={picked.some(({ id }) => id === one.id)}
              onChange={(isIn) => pick(one, isIn)}
            />
          ))}
          {picked.length < 2 && <p className={shared.muted}>{text.pickTwo}</p>}
        </Card>
      )}
      {picked.length > 1 && <Ranking picked={picked} />}
    </PageFrame>
  );
}

function Ranking({ picked }: { picked: OwnedClass[] }) {
  const text = useChampionshipTexts();
  const format = useFormats();
  const explain = useRefusalText();
  const read = useCallback(() => rankClasses(location.origin, picked), [picked]);
  const { reply } = usePolled(read, ASK_EVERY_MS);
  const [isShown, setShown] = useState(false);
  if (!reply) return <Loading />;
  if (!reply.ok) return <Notice tone="error">{explain(reply.error)}</Notice>;
  return (
    <>
      <Card
        title={text.ranking}
        action={
          <Button size="small" icon="screen" onClick={() => setShown(true)}>
            {text.project}
          </Button>
        }
      >
        <Table
          label={text.title}
          lines={reply.classes}
          columns={[
            { heading: text.rank, kind: 'figure', cell: ({ rank }) => rank ?? NONE },
            {
              heading: text.class,
              kind: 'name',
              cell: ({ name }) => <bdi translate="no">{name}</bdi>,
            },
            {
              heading: text.mean,
              kind: 'figure',
              cell: ({ grade }) => <b>{format.grade(grade)}</b>,
            },
            { heading: text.pupils, kind: 'figure', cell: ({ pupils }) => pupils },
            {
              heading: text.points,
              kind: 'figure',
              cell: (one) => (one.pupils > 0 ? format.grade(one.pointsPerWord) : NONE),
            },
          ]}
        />
        <p className={shared.muted}>{text.fair}</p>
      </Card>
      <Final picked={picked} classes={reply.classes} />
      {isShown && <Hall classes={reply.classes} onClose={() => setShown(false)} />}
    </>
  );
}
