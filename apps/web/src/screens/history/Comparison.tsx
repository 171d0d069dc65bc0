import type { Report } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useHistoryTexts } from '../../texts/history';
import { useLanguage } from '../../texts/loading';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import type { HostedRoom } from '../../connection/hosted-rooms';
import { useRefusalText } from '../../connection/useRefusalText';
import { isolated } from '../../game/players/PlayerName';
import { MatchPicker } from '../../features/report/MatchPicker';
import reportStyles from '../../features/report/report.module.css';
import { SolvedBar } from '../../features/report/SolvedBar';
import { Table, type Column } from '../../features/report/Table';
import { useReport } from '../../features/report/useReport';
import { combine, compareWords, type Compared } from './compare';
import { useRoomTitle } from './useRoomTitle';

type Reports = Record<string, Report | undefined>;

interface SourceProps {
  room: HostedRoom;
  setReports: (update: (reports: Reports) => Reports) => void;
}

/** Fetches one room's report, and offers its other matches if it has any. */
function Source({ room, setReports }: SourceProps) {
  const text = useHistoryTexts();
  const explain = useRefusalText();
  const title = isolated(useRoomTitle()(room).name);
  const [match, setMatch] = useState<number | null>(null);
  const { report, error } = useReport(room, match);
  useEffect(
    () => setReports((reports) => ({ ...reports, [room.code]: report })),
    [report, room.code, setReports],
  );
  if (error) return <Notice tone="warning">{`${title}: ${explain(error)}`}</Notice>;
  if (!report) return <Loading />;
  if (report.matches < 2) return null;
  const value = match ?? report.match;
  return (
    <MatchPicker
      label={text.matchOf(title)}
      matches={report.matches}
      value={value}
      onChange={setMatch}
    />
  );
}

function Cell({ compared }: { compared: Compared }) {
  const text = useHistoryTexts();
  const language = useLanguage();
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const guesses = compared.meanGuesses?.toLocaleString(language, digits);
  if (compared.playedBy === 0) return <small>{text.notPlayed}</small>;
  return (
    <>
      <SolvedBar tally={compared} />{' '}
      <small>{guesses ? text.meanGuesses(guesses) : text.nobody}</small>
    </>
  );
}

/** The chosen rooms side by side, word by word. */
export function Comparison({ rooms }: { rooms: readonly HostedRoom[] }) {
  const text = useHistoryTexts();
  const titleOf = useRoomTitle();
  const [reports, setReports] = useState<Reports>({});
  const loaded = rooms.flatMap((room) => {
    const words = reports[room.code]?.words;
    return words ? { words, ...titleOf(room) } : [];
  });
  const lines = [
    ...compareWords(loaded.map(({ words }) => words)),
    { word: null, cells: loaded.map(({ words }) => combine(words)) },
  ];
  const columns = loaded.map(({ name, date }, index): Column<(typeof lines)[number]> => ({
    heading: (
      <>
        <bdi>{name}</bdi> <small>{date}</small>
      </>
    ),
    kind: 'chart',
    cell: ({ cells: { [index]: compared } }) => compared && <Cell compared={compared} />,
  }));
  return (
    <Card title={text.comparison}>
      {rooms.map((room) => (
        <Source key={room.code} room={room} setReports={setReports} />
      ))}
      {loaded.length > 0 && (
        <Table
          label={text.comparison}
          lines={lines}
          columns={[
            {
              heading: text.word,
              kind: 'name',
              cell: ({ word }) =>
                word ? (
                  <span className={reportStyles.word} translate="no">
                    {word}
                  </span>
                ) : (
                  text.allWords
                ),
            },
            ...columns,
          ]}
        />
      )}
    </Card>
  );
}
