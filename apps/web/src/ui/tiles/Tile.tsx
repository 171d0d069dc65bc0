import type { Mark } from '@letreiro/core';
import { memo } from 'react';
import styles from './Tile.module.css';

interface Props {
  letter?: string;
  mark?: Mark;
  /** A letter of the answer, shown faintly until one is typed over it. */
  given?: string;
  /** Turns the tile over when it appears, after this many milliseconds. */
  flipAfter?: number;
}

/** One flap, sized by --tile-width, --tile-height and --tile-font. Its row names it for screen readers. */
export const Tile = memo(function Tile({ letter, mark, given, flipAfter }: Props) {
  return (
    <span
      // A new letter is a new element, which restarts the pop.
      key={letter}
      className={styles.tile}
      translate="no"
      data-mark={mark}
      data-given={given}
      data-typed={letter && !mark ? '' : undefined}
      data-flip={flipAfter === undefined ? undefined : ''}
      style={flipAfter === undefined ? undefined : { animationDelay: `${flipAfter}ms` }}
    >
      {letter}
    </span>
  );
});
