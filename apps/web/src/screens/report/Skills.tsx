import type { Report, ReportSkill } from '@letreiro/core';
import { useLanguage } from '../../texts/loading';
import { useReportTexts } from '../../texts/report';
import { Notice } from '../../ui/feedback/Notice';
import { NONE } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { isJudging } from '../../features/report/useReport';
import { seatTitle } from './who-played';

/** How well each seat used the colours. It is folded away and goes by name, for it is no grade. */
export function Skills({ report }: { report: Report }) {
  const text = useReportTexts();
  const { compare } = new Intl.Collator(useLanguage());
  const players = [...report.players].sort((a, b) => compare(a.name, b.name));
  const someUnjudged = players.some(({ plays }) =>
    plays.some(({ unjudged }) => unjudged === 'no-dictionary' || unjudged === 'unknown-answer'),
  );
  const figure = ({ skill, unjudged }: ReportSkill) =>
    skill ?? <small>{unjudged === 'pending' ? text.pending : text.unjudged}</small>;
  return (
    <details className={styles.fold}>
      <summary>{text.strategy}</summary>
      <p className={styles.footnote}>
        {text.aboutSkill} {someUnjudged && text.aboutUnjudged}
      </p>
      {isJudging(report) && <Notice>{text.judging}</Notice>}
      <Table
        label={text.strategy}
        lines={players}
        columns={[
          { heading: text.name, kind: 'name', cell: seatTitle },
          players.some(({ skill }) => skill !== null) && {
            heading: text.skill,
            kind: 'figure',
            cell: figure,
          },
          {
            heading: text.ignoredHints,
            kind: 'figure',
            cell: ({ ignoredHints }) => ignoredHints ?? NONE,
          },
        ]}
      />
    </details>
  );
}
