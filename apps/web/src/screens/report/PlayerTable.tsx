import type { Report, ReportPlayer } from '@letreiro/core';
import { useState } from 'react';
import { useReportTexts } from '../../texts/report';
import { Dialog } from '../../ui/controls/Dialog';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { isolated } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { formatTime, NONE } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { isJudging } from '../../features/report/useReport';
import { PlayTable, SkillFigure } from './PlayTable';
import { RoundNumbers, RoundTiles } from './RoundTiles';
import { whoPlayed } from './who-played';

const namesOf = ({ name, partners }: ReportPlayer): string =>
  [name, ...partners].map(isolated).join(' + ');

function Who({ player, onOpen }: { player: ReportPlayer; onOpen: () => void }) {
  const text = useReportTexts();
  const { team, bot, rank, outAfter } = player;
  const notes = [
    bot && text.bot,
    rank === null && text.unranked,
    outAfter && text.outAfter(outAfter),
  ];
  return (
    <>
      <button type="button" className={styles.who} aria-haspopup="dialog" onClick={onOpen}>
        {team !== null && <TeamEmblem team={team} />}
        {namesOf(player)}
      </button>
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
}

export function PlayerTable({ report }: { report: Report }) {
  const text = useReportTexts();
  const [openId, setOpenId] = useState<string | null>(null);
  const { players, settings } = report;
  const open = players.find(({ id }) => id === openId);
  const someUnjudged = players.some(({ plays }) =>
    plays.some(({ unjudged }) => unjudged === 'no-dictionary' || unjudged === 'unknown-answer'),
  );
  return (
    <Card title={text.who[whoPlayed(settings)]}>
      {isJudging(report) && <Notice>{text.judging}</Notice>}
      <Table
        label={text.who[whoPlayed(settings)]}
        lines={players}
        columns={[
          { heading: text.rank, kind: 'figure', cell: ({ rank }) => rank ?? NONE },
          {
            heading: text.name,
            kind: 'name',
            cell: (player) => <Who player={player} onOpen={() => setOpenId(player.id)} />,
          },
          { heading: text.points, kind: 'figure', cell: ({ points }) => <strong>{points}</strong> },
          {
            heading: text.solved,
            kind: 'figure',
            cell: ({ solved, plays }) => `${solved}/${plays.length}`,
          },
          {
            heading: (
              <>
                {text.rounds}
                <RoundNumbers plays={players.flatMap(({ plays }) => plays)} />
              </>
            ),
            kind: 'chart',
            cell: ({ plays }) => <RoundTiles plays={plays} />,
          },
          { heading: text.guesses, kind: 'figure', cell: ({ guesses }) => guesses },
          { heading: text.time, kind: 'figure', cell: ({ timeMs }) => formatTime(timeMs) },
          { heading: text.skill, kind: 'figure', cell: (player) => <SkillFigure of={player} /> },
          {
            heading: text.ignoredHints,
            kind: 'figure',
            cell: ({ ignoredHints }) => ignoredHints ?? NONE,
          },
          {
            heading: text.refused,
            kind: 'figure',
            cell: ({ plays }) => plays.flatMap(({ refused }) => refused).length,
          },
        ]}
      />
      <p className={styles.footnote}>
        {text.aboutSkill} {someUnjudged && text.aboutUnjudged}
      </p>
      <Dialog
        open={open !== undefined}
        title={open ? namesOf(open) : ''}
        onClose={() => setOpenId(null)}
      >
        {open && <PlayTable plays={open.plays} />}
      </Dialog>
    </Card>
  );
}
