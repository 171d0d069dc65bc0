import type { Report } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { Card } from '../../ui/frame/Card';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { addUp, percentSolved } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { SolvedBar } from '../../features/report/SolvedBar';
import { Table } from '../../features/report/Table';
import { GuessChart } from './GuessChart';
import { whoPlayed } from './who-played';

/** The match at a glance: its totals, teams, hardest words and tries. */
export function Overview({ report }: { report: Report }) {
  const text = useReportTexts();
  const { settings, players, words, hardest, teams, duration } = report;
  const names = players.flatMap(({ bot, name, partners }) => (bot ? [] : [name, ...partners]));
  const totals = [
    [text.who[whoPlayed(settings)], names.length],
    [text.words, words.length],
    [text.solved, percentSolved(addUp(words))],
    [text.duration, duration ? `${duration.hours} h ${duration.minutes} min` : text.unfinished],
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
      <div className={styles.cards}>
        {teams.length > 0 && !settings.sharedBoard && (
          <Card title={text.teams}>
            <Table
              label={text.teams}
              lines={teams}
              columns={[
                { heading: text.rank, kind: 'figure', cell: ({ rank }) => rank },
                {
                  heading: text.team,
                  kind: 'name',
                  cell: ({ team }) => <TeamEmblem team={team} named />,
                },
                { heading: text.points, kind: 'figure', cell: ({ points }) => points },
              ]}
            />
          </Card>
        )}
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
        <Card title={text.triesNeeded}>
          <GuessChart report={report} />
        </Card>
      </div>
    </>
  );
}
