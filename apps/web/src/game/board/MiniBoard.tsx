import { isSolved, lettersOf, positionsFound, toMarks } from '@letreiro/core';
import { memo } from 'react';
import { useCommonTexts } from '../../texts/common';
import { range } from './layout';
import styles from './MiniBoard.module.css';

interface Props {
  length: number;
  tries: number;
  boards?: number;
  /** For each row, one string of marks per board. */
  rows: readonly (readonly string[])[];
  /** Each row's word once it is public, turned over row by row. Null masks a row. */
  words?: readonly (string | null)[];
  /** Whose board this is, for screen readers. */
  name?: string;
}

function Boards({ length, tries, boards = 1, rows, words, name }: Props) {
  const text = useCommonTexts().board;
  const columns = range(boards).map((board) => rows.map((row) => row[board] ?? '').filter(Boolean));
  const summaries = columns.flatMap((marks) => [
    marks.some(isSolved)
      ? text.solved(marks.length)
      : text.progress(marks.length, positionsFound(marks), length),
    marks.at(-1)?.includes('n') && text.marks.n,
  ]);
  return (
    <div
      className={styles.frame}
      role="img"
      aria-label={[name, ...summaries, words?.filter(Boolean).join(', ')]
        .filter(Boolean)
        .join('. ')}
      style={{ '--length': length, '--tries': tries, '--boards': boards }}
    >
      {columns.map((marks, board) => (
        <div key={board} className={styles.board}>
          {marks.flatMap((rowMarks, row) => {
            const word = words?.[row];
            const letters = word ? lettersOf(word) : undefined;
            return toMarks(rowMarks).map((mark, at) => (
              <i
                key={`${row}:${at}`}
                data-mark={mark}
                data-letter={word === null ? '•' : letters?.[at]}
                style={word === undefined ? undefined : { '--row': row }}
              />
            ));
          })}
        </div>
      ))}
    </div>
  );
}

/**
 * Someone's boards, as wide as their container. Only marked tiles are elements, and props are
 * compared by value, so a guess redraws one board and not the wall.
 */
export const MiniBoard = memo(
  Boards,
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
