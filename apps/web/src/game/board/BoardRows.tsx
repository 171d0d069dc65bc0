import { lettersOf, toMarks, type Gap, type GivenLetter } from '@letreiro/core';
import { Fragment, memo, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { spellMarks } from '../../ui/tiles/spell-marks';
import { Tile } from '../../ui/tiles/Tile';
import styles from './Board.module.css';
import type { Draft } from './draft';

/** All the tiles of a row turn within this time, however long the word. */
const ROW_FLIP_MS = 450;

/** Where a row's tiles stand. While these keep their identity, typing redraws the draft alone. */
interface Shape {
  lines: number[][];
  gaps: readonly Gap[];
}

const drawLines = ({ lines, gaps }: Shape, tile: (position: number) => ReactNode) =>
  lines.map((line, index) => (
    <div key={index} className={styles.line}>
      {line.map((position) => {
        const gap = gaps.find(({ before }) => before === position + 1);
        return (
          <Fragment key={position}>
            {tile(position)}
            {gap && <span className={styles.gap} data-gap={gap.mark} />}
          </Fragment>
        );
      })}
    </div>
  ));

interface MarkedProps extends Shape {
  name: string;
  word: string;
  marks: string;
  flips: boolean;
}

export const MarkedRow = memo(function MarkedRow(props: MarkedProps) {
  const { name, word, marks, flips, ...shape } = props;
  const text = useCommonTexts().board;
  const letters = lettersOf(word);
  return (
    <div
      className={styles.row}
      role="img"
      data-row="marked"
      data-marks={marks}
      aria-label={`${name}, ${word}: ${spellMarks(word, marks, text.marks)}`}
    >
      {drawLines(shape, (at) => (
        <Tile
          letter={letters[at]}
          mark={toMarks(marks)[at]}
          flipAfter={flips ? (ROW_FLIP_MS / marks.length) * at : undefined}
        />
      ))}
    </div>
  );
});

/** A guess that awaits its marks. */
export function PendingRow({ word, ...shape }: Shape & { word: string }) {
  const text = useCommonTexts().board;
  return (
    <div className={styles.row} role="img" data-row="pending" aria-label={text.sending(word)}>
      {drawLines(shape, (at) => (
        <Tile letter={lettersOf(word)[at]} />
      ))}
    </div>
  );
}

export interface DraftProps extends Shape {
  name: string;
  draft: Draft & { moveTo: (position: number) => void };
  given?: readonly GivenLetter[];
  shakes: boolean;
  onShaken: () => void;
}

export function DraftRow({ name, draft, given, shakes, onShaken, ...shape }: DraftProps) {
  const text = useCommonTexts().board;
  const givenAt = (place: number) => given?.find(({ at }) => at === place)?.letter;
  return (
    <div
      className={styles.row}
      role="group"
      aria-label={name}
      data-row="draft"
      data-shake={shakes}
      onAnimationEnd={(event) => {
        if (event.target === event.currentTarget) onShaken();
      }}
    >
      {drawLines(shape, (at) => (
        <button
          type="button"
          className={styles.slot}
          tabIndex={-1}
          data-typing
          aria-label={text.tile(at + 1, draft.letters[at] ?? '')}
          aria-current={at === draft.cursor}
          onClick={() => draft.moveTo(at)}
        >
          <Tile letter={draft.letters[at]} given={givenAt(at)} />
        </button>
      ))}
    </div>
  );
}

export const EmptyRow = memo(function EmptyRow(shape: Shape) {
  return (
    <div className={styles.row} data-row="empty">
      {drawLines(shape, () => (
        <Tile />
      ))}
    </div>
  );
});
