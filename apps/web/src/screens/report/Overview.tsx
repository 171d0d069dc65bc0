import type { Report } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { Card } from '../../ui/frame/Card';
import { addUp, percentSolved } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { SolvedBar } from '../../features/report/SolvedBar';
import { Mistakes } from './Mistakes';
import { whoPlayed } from './who-played';

const lasted = ({ hours, minutes }: NonNullable<Report['duration']>): string =>
  hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`;

/** The match at a glance: its totals, and what needs teaching again. */
export function Overview({ report }: { report: Report }) {
  const text = useReportTexts();
  const { settings, players, words, hardest, duration } = report;
  const names = players.flatMap(({ bot, name, partners }) => (bot ? [] : [name, ...partners]));
  const totals = [
    [text.who[whoPlayed(settings)], names.length],
    [text.words, words.length],
    [text.solved, percentSolved(addUp(words))],
    [text.duration, duration ? lasted(duration) : text.unfinished],
  ];
  return (
    <>
      <dl className={styles.totals}>
        {totals.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.lessons}>
        <Card title={text.hardest}>
          {hardest.length === 0 ? (
            <p className={styles.muted}>{text.noneMissed}</p>
          ) : (
            <ol className={styles.hardest}>
              {hardest.map((word, index) => (
                <li key={index}>
                  <strong className={styles.word} translate="no">
                    {word.word}
                  </strong>{' '}
                  <SolvedBar tally={word} />
                </li>
              ))}
            </ol>
          )}
        </Card>
        <Mistakes report={report} />
      </div>
    </>
  );
}
