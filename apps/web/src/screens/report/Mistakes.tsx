import { isNamedMistake, type Report } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { Card } from '../../ui/frame/Card';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { whoPlayed } from './who-played';

/** The commonest spelling mistakes by kind, with examples. Nothing if there were none. */
export function Mistakes({ report: { mistakes, settings } }: { report: Report }) {
  const text = useReportTexts();
  if (mistakes.length === 0) return null;
  return (
    <Card title={text.mistakes}>
      <Table
        label={text.mistakes}
        lines={mistakes}
        columns={[
          {
            heading: text.mistake,
            kind: 'name',
            cell: ({ kind }) => (isNamedMistake(kind) ? text.mistakeNames[kind] : kind),
          },
          { heading: text.who[whoPlayed(settings)], kind: 'figure', cell: ({ seats }) => seats },
          {
            heading: text.examples,
            kind: 'chart',
            cell: ({ examples }) => (
              <ul className={styles.examples} lang={settings.language} translate="no">
                {examples.map(({ word, answer, count }) => (
                  <li key={`${word} ${answer}`}>
                    {word} → <strong>{answer}</strong>
                    {count > 1 && `\u00A0(${count})`}
                  </li>
                ))}
              </ul>
            ),
          },
        ]}
      />
    </Card>
  );
}
