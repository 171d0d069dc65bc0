import type { Report, ReportPlayer } from '@letreiro/core';
import { useState } from 'react';
import { useReportTexts } from '../../texts/report';
import { Dialog } from '../../ui/controls/Dialog';
import { Card } from '../../ui/frame/Card';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { formatTime, NONE, someOf } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';
import { PlayTable } from './PlayTable';
import { RoundNumbers, RoundTiles } from './RoundTiles';
import { seatTitle, whoPlayed } from './who-played';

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
        {seatTitle(player)}
      </button>
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
}

export function PlayerTable({ report }: { report: Report }) {
  const text = useReportTexts();
  const [openId, setOpenId] = useState<string | null>(null);
  const { players, settings } = report;
  const plays = players.flatMap((player) => player.plays);
  const open = players.find(({ id }) => id === openId);
  return (
    <Card title={text.who[whoPlayed(settings)]}>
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
          {
            heading: text.solved,
            kind: 'figure',
            cell: (player) => <strong>{`${player.solved}/${player.plays.length}`}</strong>,
          },
          {
            heading: (
              <>
                {text.rounds}
                <RoundNumbers plays={plays} />
              </>
            ),
            kind: 'chart',
            cell: (player) => <RoundTiles plays={player.plays} />,
          },
          { heading: text.points, kind: 'figure', cell: ({ points }) => points },
          { heading: text.guesses, kind: 'figure', cell: ({ guesses }) => guesses },
          { heading: text.time, kind: 'figure', cell: ({ timeMs }) => formatTime(timeMs) },
          plays.some(({ misspellings }) => misspellings.length > 0) && {
            heading: text.misspellings,
            kind: 'chart',
            cell: (player) => (
              <small lang={settings.language} translate="no">
                {someOf(player.plays.flatMap(({ misspellings }) => misspellings))}
              </small>
            ),
          },
          plays.some(({ lettersRevealed }) => lettersRevealed > 0) && {
            heading: text.lettersRevealed,
            kind: 'figure',
            cell: (player) => player.plays.reduce((sum, play) => sum + play.lettersRevealed, 0),
          },
          plays.some(({ refused }) => refused.length > 0) && {
            heading: text.refused,
            kind: 'figure',
            cell: (player) => player.plays.flatMap(({ refused }) => refused).length,
          },
        ]}
      />
      <p className={styles.footnote}>{text.aboutNames}</p>
      <Dialog
        open={open !== undefined}
        title={open ? seatTitle(open) : ''}
        onClose={() => setOpenId(null)}
      >
        {open && <PlayTable plays={open.plays} language={settings.language} />}
      </Dialog>
    </Card>
  );
}
