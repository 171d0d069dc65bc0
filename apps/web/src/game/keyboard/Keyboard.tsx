import { isSolved, keyboardRows, keyMarks, toKey, type Language } from '@letreiro/core';
import { memo, useLayoutEffect, useRef, type ComponentProps, type RefObject } from 'react';
import { useCommonTexts } from '../../texts/common';
import { useGameTexts } from '../../texts/game';
import { Icon } from '../../ui/controls/Icon';
import { range } from '../board/layout';
import type { BoardRow } from '../board/rows';
import styles from './Keyboard.module.css';
import type { Typing } from './useDraft';

interface Props {
  language: Language;
  boards?: number;
  rows: readonly BoardRow[];
  draft: Pick<Typing, 'type' | 'erase' | 'submit'>;
}

/** Keys are no tab stops: whoever has a Tab key has the letters too. */
const Key = (props: ComponentProps<'button'>) => (
  <button
    type="button"
    className={styles.key}
    tabIndex={-1}
    data-typing
    onMouseDown={(event) => event.preventDefault()}
    {...props}
  />
);

type KeysProps = Omit<Props, 'draft'> & { draftRef: RefObject<Props['draft']> };

const Keys = memo(function Keys({ language, boards = 1, rows, draftRef }: KeysProps) {
  const text = useGameTexts().keyboard;
  const boardText = useCommonTexts().board;
  const known = range(boards).map((board) => {
    const guesses = rows.map((row) => ({
      key: toKey(row.word, language) ?? '',
      marks: row.marks[board] ?? '',
    }));
    // Among several boards, a solved one has no hint left to give.
    const done = boards > 1 && guesses.some(({ marks }) => isSolved(marks));
    return done ? undefined : keyMarks(guesses);
  });

  function letterKey(letter: string) {
    const marks = known.map((best) => best?.get(letter));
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
      {keyboardRows(language).map((letters, index, all) => {
        const last = index === all.length - 1;
        return (
          <div key={letters} className={styles.row}>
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

/** The on-screen keys, each with its best mark on every board. Typing does not redraw them. */
export function Keyboard({ draft, ...keys }: Props) {
  const draftRef = useRef(draft);
  useLayoutEffect(() => {
    draftRef.current = draft;
  });
  return <Keys {...keys} draftRef={draftRef} />;
}
