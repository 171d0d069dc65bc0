import type { ReportPlay, ReportSkill } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { formatTime } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';

/** A skill, or why there is none. */
export function SkillFigure({ of: { skill, unjudged } }: { of: ReportSkill }) {
  const text = useReportTexts();
  return skill ?? <small>{unjudged === 'pending' ? text.pending : text.unjudged}</small>;
}

function PlayNotes({ play: { solved, guesses, ignoredHints, refused } }: { play: ReportPlay }) {
  const text = useReportTexts();
  return (
    <>
      <small>{solved ? text.solvedIn(guesses) : text.missedAfter(guesses)}</small>
      {Boolean(ignoredHints) && <small>{`${text.ignoredHints}: ${ignoredHints}`}</small>}
      {refused.length > 0 && <small>{`${text.refused}: ${refused.join(', ')}`}</small>}
    </>
  );
}

/** One seat's match, word by word. */
export function PlayTable({ plays }: { plays: readonly ReportPlay[] }) {
  const text = useReportTexts();
  return (
    <Table
      label={text.rounds}
      lines={plays}
      columns={[
        {
          heading: text.word,
          kind: 'name',
          cell: (play) => (
            <>
              <span className={styles.word} translate="no">
                {play.answers.join(', ')}
              </span>
              <PlayNotes play={play} />
            </>
          ),
        },
        { heading: text.points, kind: 'figure', cell: ({ points }) => points },
        { heading: text.time, kind: 'figure', cell: ({ timeMs }) => formatTime(timeMs) },
        { heading: text.skill, kind: 'figure', cell: (play) => <SkillFigure of={play} /> },
      ]}
    />
  );
}
