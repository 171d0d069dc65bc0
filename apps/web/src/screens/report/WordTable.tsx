import type { ReportWord } from '@letreiro/core';
import { useLanguage } from '../../texts/loading';
import { useRankingTexts } from '../../texts/ranking';
import { useReportTexts } from '../../texts/report';
import { Card } from '../../ui/frame/Card';
import { formatTime, NONE, someOf } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { SolvedBar } from '../../features/report/SolvedBar';
import { Table } from '../../features/report/Table';

const listRefused = ({ refused }: ReportWord): string =>
  someOf(refused.map(({ word, count }) => (count > 1 ? `${word}\u00A0(${count})` : word)));

export function WordTable({ words }: { words: readonly ReportWord[] }) {
  const text = useReportTexts();
  const cutShort = useRankingTexts();
  const language = useLanguage();
  return (
    <Card title={text.byWord}>
      <Table
        label={text.byWord}
        lines={words}
        columns={[
          { heading: text.round, kind: 'figure', cell: ({ round }) => round },
          {
            heading: text.word,
            kind: 'name',
            cell: ({ word, clue, interrupted }) => (
              <>
                <span className={styles.word} translate="no">
                  {word}
                </span>{' '}
                <small>
                  {[interrupted && cutShort.interrupted, clue].filter(Boolean).join(' · ')}
                </small>
              </>
            ),
          },
          { heading: text.solved, kind: 'chart', cell: (word) => <SolvedBar tally={word} /> },
          {
            heading: text.guesses,
            kind: 'figure',
            cell: ({ meanGuesses }) =>
              meanGuesses?.toLocaleString(language, { minimumFractionDigits: 1 }) ?? NONE,
          },
          { heading: text.time, kind: 'figure', cell: ({ meanTimeMs }) => formatTime(meanTimeMs) },
          { heading: text.points, kind: 'figure', cell: ({ meanPoints }) => meanPoints ?? NONE },
          words.some(({ refused }) => refused.length > 0) && {
            heading: text.refused,
            kind: 'chart',
            cell: (word) => <small>{listRefused(word)}</small>,
          },
        ]}
      />
      <p className={styles.footnote}>
        {text.aboutWords} {words.some(({ interrupted }) => interrupted) && cutShort.interruptedHint}
      </p>
    </Card>
  );
}
