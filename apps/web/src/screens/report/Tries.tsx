import type { Report } from '@letreiro/core';
import { useReportTexts } from '../../texts/report';
import { Card } from '../../ui/frame/Card';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { GuessChart } from './GuessChart';

/** The tries that words took, and the teams' totals. */
export function Tries({ report }: { report: Report }) {
  const text = useReportTexts();
  const { settings, teams } = report;
  return (
    <div className={styles.cards}>
      <Card title={text.triesNeeded}>
        <GuessChart report={report} />
      </Card>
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
    </div>
  );
}
