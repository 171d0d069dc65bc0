import { RoomConnection } from '@letreiro/client';
import type { CreatedRoom, Homework, Intent, Outcome } from '@letreiro/core';
import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { usePupilTexts } from '../../texts/pupil';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Dialog } from '../../ui/controls/Dialog';
import { Card } from '../../ui/frame/Card';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { transportMemory } from '../../connection/transport-memory';
import { isolated } from '../../game/players/PlayerName';
import styles from '../../features/class/class.module.css';
import { useFormats } from '../../features/report/useFormats';
import { ClosingForm } from './ClosingForm';
import type { OpenClass } from './open-class';

const STATUSES = ['done', 'started', 'not-started'] as const;

/** Homework has no console, so its teacher connects for one command at a time. */
async function command({ code, hostToken }: CreatedRoom, sent: Intent): Promise<Outcome> {
  const connection = new RoomConnection({ url: location.origin, code, hostToken, transportMemory });
  const ack = await connection.send(sent);
  connection.close();
  return ack;
}

type Props = OpenClass & { homework: Homework; origin: string };

/** One piece of homework: its link, its closing time, and who has done it. */
export function HomeworkCard({ club, homework, origin, busy, run }: Props) {
  const text = useClassTexts().homework;
  const { until } = usePupilTexts();
  const format = useFormats();
  const [isMoving, setMoving] = useState(false);
  const { code, label, closed, closesAt, makeUpFor, members } = homework;
  const room = closed ? undefined : club.rooms.find((live) => live.code === code);
  const link = `${origin}/r/${code}`;
  const lesson = club.season.matches.find(({ id }) => id === makeUpFor);
  const names = new Map(club.members.map(({ id, name }) => [id, isolated(name)]));
  const namesWith = (wanted: string) =>
    members.flatMap(({ id, status }) => (status === wanted && names.get(id)) || []);

  async function move(to: CreatedRoom, time: number) {
    if (await run(command(to, { type: 'set-closing', closesAt: time }))) setMoving(false);
  }

  const facts = [
    lesson && text.forAbsent(format.day(lesson.startedAt)),
    closed || closesAt === null ? text.closed : until(format.moment(closesAt)),
  ];
  return (
    <Card
      title={`${isolated(label)} · ${format.day(homework.createdAt)}`}
      action={<strong>{text.doneBy(namesWith('done').length, members.length)}</strong>}
    >
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {room && (
        <div className={styles.row}>
          <a className={styles.title} href={link} translate="no">
            {link.replace(/^https?:\/\//, '')}
          </a>
          <CopyButton size="small" text={link} share>
            {text.sendLink}
          </CopyButton>
          <Button size="small" onClick={() => setMoving(true)}>
            {text.move}
          </Button>
          <Confirm
            size="small"
            label={text.close}
            question={text.closeQuestion}
            onConfirm={() => run(command(room, { type: 'finish', round: 1 }))}
          >
            {text.closeHint}
          </Confirm>
          <Dialog open={isMoving} title={text.move} onClose={() => setMoving(false)}>
            <ClosingForm
              closesAt={closesAt}
              action={text.save}
              busy={busy}
              onSubmit={(time) => void move(room, time)}
            />
          </Dialog>
        </div>
      )}
      <details className={styles.fold} open={!closed}>
        <summary>{text.who}</summary>
        <ul className={styles.lines}>
          {STATUSES.filter((status) => namesWith(status).length > 0).map((status) => (
            <li key={status}>
              <span>
                <strong>{text.statuses[status]}:</strong> {namesWith(status).join(', ')}
              </span>
            </li>
          ))}
        </ul>
      </details>
    </Card>
  );
}
