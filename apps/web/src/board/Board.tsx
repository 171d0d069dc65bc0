import { isSolved, lettersOf, toMarks, type Gap } from '@letreiro/core';
import { Fragment, useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/messages';
import type { Draft } from '../keyboard/draft';
import styles from './Board.module.css';
import { fitBoards, range } from './layout';
import { messages } from './messages';
import { spellMarks, type BoardRow } from './rows';
import { Tile } from './Tile';
import { useSize } from './useSize';

interface Props {
  length: number;
  tries: number;
  boards?: number;
  gaps?: readonly Gap[];
  rows: readonly BoardRow[];
  /** What `useDraft` returns. Without it the board only shows its rows. */
  draft?: Draft & { moveTo: (position: number) => void };
  /** Guesses that await their marks, between the rows and the draft. */
  pending?: readonly string[];
  /** A count of refused guesses: the draft shakes whenever it grows. */
  refusals?: number;
}

/** All the tiles of a row turn within this time, however long the word. */
const ROW_FLIP_MS = 450;

/** A player's own boards, as large as their container allows. The container needs a height. */
export function Board({
  length,
  tries,
  boards = 1,
  gaps = [],
  rows,
  draft,
  pending = [],
  refusals = 0,
}: Props) {
  const text = useMessages(messages);
  const [ref, size] = useSize();
  // Rows that were there on arrival, as after a reload, neither flip nor get read out again.
  const [rowsSeen, setRowsSeen] = useState(rows.length);
  if (rows.length < rowsSeen) setRowsSeen(rows.length);
  const [refusalsSeen, setRefusalsSeen] = useState(refusals);
  if (!size) return <div ref={ref} className={styles.fit} />;

  const layout = fitBoards({ length, gaps, tries, boards }, size.width, size.height);
  const lines = (tile: (position: number) => ReactNode) =>
    layout.lines.map((line, index) => (
      <div key={index} className={styles.line}>
        {line.map((position) => {
          const gap = gaps.find(({ before }) => before === position + 1);
          return (
            <Fragment key={position}>
              {tile(position)}
              {gap && <span className={styles.gap} data-hyphen={gap.mark === '-'} />}
            </Fragment>
          );
        })}
      </div>
    ));

  function drawRow(board: number, index: number, open: boolean) {
    const name = text.row(index + 1);
    const row = rows[index];
    const marks = row?.marks[board];
    if (row && marks) {
      const letters = lettersOf(row.word);
      const step = index < rowsSeen ? undefined : ROW_FLIP_MS / length;
      return (
        <div
          key={`marked${index}`}
          className={styles.row}
          role="img"
          data-row="marked"
          data-marks={marks}
          aria-label={`${name}, ${row.word}: ${spellMarks(row.word, marks, text.marks)}`}
        >
          {lines((at) => (
            <Tile letter={letters[at]} mark={toMarks(marks)[at]} flipAfter={step && step * at} />
          ))}
        </div>
      );
    }
    const sent = pending[index - rows.length];
    if (open && sent) {
      return (
        <div
          key={`pending${index}`}
          className={styles.row}
          role="img"
          data-row="pending"
          aria-label={text.sending(sent)}
        >
          {lines((at) => (
            <Tile letter={lettersOf(sent)[at]} />
          ))}
        </div>
      );
    }
    if (open && draft && index === rows.length + pending.length) {
      return (
        <div
          key="draft"
          className={styles.row}
          role="group"
          aria-label={name}
          data-row="draft"
          data-shake={refusals > refusalsSeen}
          onAnimationEnd={(event) => {
            if (event.target === event.currentTarget) setRefusalsSeen(refusals);
          }}
        >
          {lines((at) => (
            <button
              type="button"
              className={styles.slot}
              tabIndex={-1}
              data-typing
              aria-label={text.tile(at + 1, draft.letters[at] ?? '')}
              aria-current={at === draft.cursor}
              onClick={() => draft.moveTo(at)}
            >
              <Tile letter={draft.letters[at]} />
            </button>
          ))}
        </div>
      );
    }
    return (
      <div key={index} className={styles.row} data-row="empty">
        {lines(() => (
          <Tile />
        ))}
      </div>
    );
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
    </div>
  );
}
