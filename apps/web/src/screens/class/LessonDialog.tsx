import { createClubRoom } from '@letreiro/client';
import type { SeasonMatch } from '@letreiro/core';
import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Switch } from '../../ui/controls/Switch';
import { isolated } from '../../game/players/PlayerName';
import styles from '../../features/class/class.module.css';
import { Result } from '../../features/class/Result';
import { Seats } from '../../features/class/Seats';
import { useFormats } from '../../features/report/useFormats';
import { ClosingForm } from './ClosingForm';
import { absentees, roomPage, type OpenClass } from './open-class';
import { ReachWarning } from './ReachWarning';

type Props = OpenClass & { match: SeasonMatch };

/** All that a teacher can do about one column of the table. */
export function LessonDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const text = useClassTexts();
  const format = useFormats();
  const [step, setStep] = useState<'results' | 'seats' | 'make-up'>('results');
  const { club, access, match, refresh, change } = props;
  const { id: matchId, leftOut } = match;
  const report = roomPage(club, match.code, 'report');
  const missing = absentees(club, match).length;
  const isSent = club.homework.some(({ makeUpFor, closed }) => makeUpFor === matchId && !closed);
  const title = [
    text.grades[match.ownPace ? 'homework' : 'lesson'](club.season.matches.indexOf(match) + 1),
    format.day(match.startedAt),
    match.label !== club.name && isolated(match.label),
  ];

  function close() {
    onClose();
    void refresh();
  }

  return (
    <Dialog open title={title.filter(Boolean).join(' · ')} onClose={close}>
      {step === 'seats' && <Seats access={access} code={match.code} />}
      {step === 'make-up' && <MakeUp {...props} />}
      {step === 'results' && (
        <>
          <Switch
            label={text.column.counts}
            checked={!leftOut}
            onChange={(counts) => void change({ type: 'leave-out', matchId, leftOut: !counts })}
          />
          <div className={styles.row}>
            {!match.ownPace && missing > 0 && !isSent && (
              <Button size="small" onClick={() => setStep('make-up')}>
                {text.column.sendToAbsent(missing)}
              </Button>
            )}
            {isSent && (
              <LinkButton size="small" href="#homework">
                {text.column.sent}
              </LinkButton>
            )}
            {!match.ownPace && (
              <Button size="small" onClick={() => setStep('seats')}>
                {text.seats.title}
              </Button>
            )}
            {report && (
              <LinkButton size="small" href={report}>
                {text.column.report}
              </LinkButton>
            )}
          </div>
          <Results {...props} />
        </>
      )}
    </Dialog>
  );
}

function Results({ club, match: { id: matchId, results, leftOut }, change }: Props) {
  const text = useClassTexts().column;
  return (
    <ul className={styles.lines}>
      {club.members.map(({ id: memberId, name }) => {
        const result = results[memberId];
        if (!result) return null;
        const action = result.struck ? text.unstrike : text.strike;
        return (
          <li key={memberId}>
            <bdi translate="no">{name}</bdi>
            <span>
              <Result result={result} leftOut={leftOut} />
            </span>
            <Button
              size="small"
              aria-label={`${action}: ${name}`}
              onClick={() =>
                void change({ type: 'strike', matchId, memberId, struck: !result.struck })
              }
            >
              {action}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

function MakeUp({ club, access, match, busy, run }: Props) {
  const text = useClassTexts();
  const names = absentees(club, match).map(({ name }) => isolated(name));

  async function send(closesAt: number) {
    const asked = { kind: 'homework', makeUpFor: match.id, closesAt } as const;
    if (await run(createClubRoom(access, asked))) location.hash = 'homework';
  }

  return (
    <>
      <p>{text.column.makeUpHint(names.join(', '))}</p>
      <ReachWarning />
      <ClosingForm action={text.homework.set} busy={busy} onSubmit={(time) => void send(time)} />
    </>
  );
}
