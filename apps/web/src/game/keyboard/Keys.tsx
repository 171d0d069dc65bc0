import {
  comparedLetters,
  foldLetter,
  isSolved,
  keyboardRows,
  keyMarks,
  type Accents,
  type Orthography,
} from '@letreiro/core';
import { memo, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { useCommonTexts } from '../../texts/common';
import { useGameTexts } from '../../texts/game';
import { Icon } from '../../ui/controls/Icon';
import { range } from '../board/layout';
import type { BoardRow } from '../board/rows';
import styles from './Keyboard.module.css';
import type { Typing } from './useDraft';

export interface KeysProps extends Orthography {
  boards?: number;
  rows: readonly BoardRow[];
  draftRef: RefObject<Pick<Typing, 'type' | 'erase' | 'submit'>>;
  /** The letters of each row, if not the language's own. */
  layout?: readonly string[];
  /** A key that ends the top row, and makes it the row of accents. */
  moreKey?: ReactNode;
}

/** Keys are no tab stops: whoever has a Tab key has the letters too. */
export const Key = (props: ComponentProps<'button'>) => (
  <button
    type="button"
    className={styles.key}
    tabIndex={-1}
    data-typing
    onMouseDown={(event) => event.preventDefault()}
    {...props}
  />
);

/** The keys, each with its best mark on every board. */
export const Keys = memo(function Keys(props: KeysProps) {
  const { language, boards = 1, rows, draftRef, layout = keyboardRows(language), moreKey } = props;
  const text = useGameTexts().keyboard;
  const boardText = useCommonTexts().board;
  const known = range(boards).map((board) => {
    const bestBy = (accents: Accents) =>
      keyMarks(
        rows.map((row) => ({
          key: comparedLetters(row.word, { language, accents }) ?? '',
          marks: row.marks[board] ?? '',
        })),
      );
    // Among several boards, a solved one has no hint left to give.
    const done = boards > 1 && rows.some(({ marks }) => isSolved(marks[board] ?? ''));
    return done ? undefined : { plain: bestBy('ignored'), typed: bestBy(props.accents) };
  });

  function letterKey(letter: string) {
    // A letter is absent in all its forms or in none. Any other mark belongs to the form typed.
    const marks = known.map((best) => {
      if (best?.plain.get(foldLetter(letter, language) ?? letter) === 'a') return 'a';
      const mark = best?.typed.get(letter);
      return mark === 'a' ? undefined : mark;
    });
    const useless = marks.includes('a') && marks.every((mark) => !mark || mark === 'a');
    const told = marks.flatMap((mark, board) =>
      mark
        ? `${boards > 1 ? boardText.boardNumber(board + 1) : ''} ${boardText.marks[mark]}`.trim()
        : [],
    );
    const hasPips = boards > 1 && !useless && told.length > 0;
    return (
      <Key
        key={letter}
        data-key={letter}
        data-mark={useless ? 'a' : boards === 1 ? marks[0] : undefined}
        data-pips={hasPips ? '' : undefined}
        aria-label={[letter.toUpperCase(), ...told].join(', ')}
        onClick={() => draftRef.current.type(letter)}
      >
        {letter}
        {hasPips && (
          <span className={styles.pips}>
            {marks.map((mark, board) => (
              <i key={board} data-mark={mark} />
            ))}
          </span>
        )}
      </Key>
    );
  }

  return (
    <div className={styles.keyboard} role="group" aria-label={text.keyboard} translate="no">
      {layout.map((letters, index, all) => {
        const last = index === all.length - 1;
        return (
          <div key={index} className={styles.row} data-accents={index === 0 && Boolean(moreKey)}>
            {last && (
              <Key
                data-key="erase"
                aria-label={text.erase}
                onClick={() => draftRef.current.erase()}
              >
                <Icon name="erase" />
              </Key>
            )}
            {[...letters].map(letterKey)}
            {index === 0 && moreKey}
            {last && (
              <Key
                data-key="submit"
                aria-label={text.submit}
                onClick={() => draftRef.current.submit()}
              >
                <Icon name="enter" />
              </Key>
            )}
          </div>
        );
      })}
    </div>
  );
});
