import { lettersOf, toMarks, type Language, type ReportPlay, type ReportRow } from '@letreiro/core';
import { useCommonTexts } from '../../texts/common';
import { useReportTexts } from '../../texts/report';
import { spellMarks } from '../../ui/tiles/spell-marks';
import { Tile } from '../../ui/tiles/Tile';
import { formatTime } from '../../features/report/figures';
import styles from '../../features/report/report.module.css';
import { Table } from '../../features/report/Table';

/** A guess on each board that was still open. */
function Guess({ row }: { row: ReportRow }) {
  const names = useCommonTexts().board.marks;
  const word = row.word ?? '';
  const letters = lettersOf(word);
  return row.marks.map(
    (marks, board) =>
      marks && (
        <span key={board} role="img" aria-label={spellMarks(word, marks, names)}>
          {toMarks(marks).map((mark, at) => (
            <Tile key={at} letter={letters[at]} mark={mark} />
          ))}
        </span>
      ),
  );
}

function Play({ play, language }: { play: ReportPlay; language: Language }) {
  const text = useReportTexts();
  const { answers, solved, guesses, rows, refused, lettersRevealed } = play;
  return (
    <>
      <span className={styles.word} lang={language} translate="no">
        {answers.join(', ')}
      </span>
      <small>{solved ? text.solvedIn(guesses) : text.missedAfter(guesses)}</small>
      {rows.length > 0 && (
        <ol className={styles.guesses}>
          {rows.map((row, index) => (
            <li key={index}>
              <Guess row={row} />
            </li>
          ))}
        </ol>
      )}
      {lettersRevealed > 0 && <small>{`${text.lettersRevealed}: ${lettersRevealed}`}</small>}
      {refused.length > 0 && <small>{`${text.refused}: ${refused.join(', ')}`}</small>}
    </>
  );
}

/** One seat's match, word by word and guess by guess. */
export function PlayTable(props: { plays: readonly ReportPlay[]; language: Language }) {
  const text = useReportTexts();
  return (
    <Table
      label={text.rounds}
      lines={props.plays}
      columns={[
        {
          heading: text.word,
          kind: 'name',
          cell: (play) => <Play play={play} language={props.language} />,
        },
        { heading: text.points, kind: 'figure', cell: ({ points }) => points },
        { heading: text.time, kind: 'figure', cell: ({ timeMs }) => formatTime(timeMs) },
      ]}
    />
  );
}
