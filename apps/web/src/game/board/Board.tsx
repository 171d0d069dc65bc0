import { isSolved, type Gap } from '@letreiro/core';
import { useMemo, useState } from 'react';
import { useSize } from '../../platform/useSize';
import { useCommonTexts } from '../../texts/common';
import { spellMarks } from '../../ui/tiles/spell-marks';
import styles from './Board.module.css';
import { DraftRow, EmptyRow, MarkedRow, PendingRow, type DraftProps } from './BoardRows';
import { fitBoards, range } from './layout';
import type { BoardRow } from './rows';

interface Props {
  length: number;
  tries: number;
  boards?: number;
  gaps?: readonly Gap[];
  rows: readonly BoardRow[];
  /** What `useDraft` returns. Without it the board only shows its rows. */
  draft?: DraftProps['draft'];
  /** Letters of the answer, which the draft shows in their places. */
  given?: DraftProps['given'];
  /** Guesses that await their marks, between the rows and the draft. */
  pending?: readonly string[];
  /** A count of refused guesses: the draft shakes whenever it grows. */
  refusals?: number;
}

const NO_GAPS: readonly Gap[] = [];

/** A player's own boards, as large as their container allows. The container needs a height. */
export function Board({
  length,
  tries,
  boards = 1,
  gaps = NO_GAPS,
  rows,
  draft,
  given,
  pending = [],
  refusals = 0,
}: Props) {
  const text = useCommonTexts().board;
  const [ref, size] = useSize();
  // Rows that were there on arrival, as after a reload, neither flip nor get read out again.
  const [rowsSeen, setRowsSeen] = useState(rows.length);
  if (rows.length < rowsSeen) setRowsSeen(rows.length);
  const [refusalsSeen, setRefusalsSeen] = useState(refusals);
  const layout = useMemo(
    () => size && fitBoards({ length, gaps, tries, boards }, size.width, size.height),
    [size, length, gaps, tries, boards],
  );
  if (!layout) return <div ref={ref} className={styles.fit} />;
  const shape = { lines: layout.lines, gaps };

  function drawRow(board: number, index: number, open: boolean) {
    const name = text.row(index + 1);
    const row = rows[index];
    const marks = row?.marks[board];
    if (row && marks) {
      const flips = index >= rowsSeen;
      return <MarkedRow key={index} {...shape} {...{ name, marks, flips }} word={row.word} />;
    }
    const sent = pending[index - rows.length];
    if (open && sent) return <PendingRow key={index} {...shape} word={sent} />;
    if (open && draft && index === rows.length + pending.length) {
      return (
        <DraftRow
          key="draft"
          {...shape}
          name={name}
          draft={draft}
          given={given}
          shakes={refusals > refusalsSeen}
          onShaken={() => setRefusalsSeen(refusals)}
        />
      );
    }
    return <EmptyRow key={index} {...shape} />;
  }

  const boardName = (board: number) => (boards > 1 ? text.boardNumber(board + 1) : '');
  const latest = rows.length > rowsSeen ? rows.at(-1) : undefined;
  return (
    <div ref={ref} className={styles.fit}>
      <div
        className={styles.boards}
        role="group"
        aria-label={text.board}
        data-wrapped={layout.lines.length > 1}
        style={{
          '--columns': layout.columns,
          '--spacing': `${layout.spacing}px`,
          '--tile-width': `${layout.tileWidth}px`,
          '--tile-height': `${layout.tileHeight}px`,
          '--tile-font': `${layout.font}px`,
        }}
      >
        {range(boards).map((board) => {
          const solved = rows.some((row) => isSolved(row.marks[board] ?? ''));
          return (
            <div
              key={board}
              className={styles.board}
              data-solved={solved}
              role="group"
              aria-label={boardName(board) || undefined}
            >
              {range(tries).map((index) => drawRow(board, index, !solved))}
            </div>
          );
        })}
      </div>
      <p className="visually-hidden" aria-live="polite">
        {latest?.marks.map(
          (marks, board) =>
            marks && `${boardName(board)} ${spellMarks(latest.word, marks, text.marks)}. `,
        )}
      </p>
      {given && (
        <p className="visually-hidden" role="status">
          {given.map(({ at, letter }) => text.tile(at + 1, letter)).join('; ')}
        </p>
      )}
    </div>
  );
}
