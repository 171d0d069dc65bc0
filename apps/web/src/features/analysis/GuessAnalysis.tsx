import { isSolved, lettersOf, toMarks } from '@letreiro/core';
import type { Hint, Language, OwnRow, RowAnalysis, RowHints } from '@letreiro/core';
import { useAnalysisTexts } from '../../texts/analysis';
import { useCommonTexts } from '../../texts/common';
import { Icon } from '../../ui/controls/Icon';
import { spellMarks } from '../../ui/tiles/spell-marks';
import { Tile } from '../../ui/tiles/Tile';
import styles from './analysis.module.css';
import { Meter } from './Meter';
import { overlooked } from './overlooked';

interface Props {
  row: OwnRow;
  weighed: RowHints | RowAnalysis;
  language: Language;
}

/** One guess: what it left on each board, how good and how lucky it was, and what it overlooked. */
export function GuessAnalysis({ row, weighed, language }: Props) {
  const text = useAnalysisTexts();
  const names = useCommonTexts().board.marks;
  const judged = 'skill' in weighed ? weighed : null;
  const missed = overlooked(weighed);
  const letters = lettersOf(row.word);
  const onBoard = (board: number) => (row.marks.length > 1 ? `${text.board(board + 1)}: ` : '');

  function describe(hint: Hint): string {
    const letter = hint.letter.toUpperCase();
    return 'position' in hint
      ? text.hints[hint.rule](letter, hint.position + 1)
      : text.hints[hint.rule](letter, hint.count);
  }

  return (
    <li className={styles.guess}>
      <h3 className="visually-hidden" lang={language} translate="no">
        {row.word}
      </h3>
      {row.marks.map(
        (marks, board) =>
          marks && (
            <div key={board} className={styles.outcome}>
              <span
                className={styles.tiles}
                style={{ '--length': letters.length }}
                role="img"
                aria-label={spellMarks(row.word, marks, names)}
              >
                {toMarks(marks).map((mark, at) => (
                  <Tile key={at} letter={letters[at]} mark={mark} />
                ))}
              </span>
              <p>
                {onBoard(board)}
                {isSolved(marks) && <strong>{text.solved}</strong>}
                {!isSolved(marks) && judged && (
                  <>
                    <strong>{text.left(judged.after[board] ?? 0)}</strong>{' '}
                    {text.outOf(judged.before[board] ?? 0)}
                  </>
                )}
              </p>
            </div>
          ),
      )}
      {judged && (
        <div className={styles.meters}>
          <Meter label={text.skill} value={judged.skill} />
          <Meter label={text.luck} value={judged.luck} tone="luck" />
        </div>
      )}
      {judged?.better && (
        <p>
          {text.better} <strong lang={language}>{judged.better.toUpperCase()}</strong>
        </p>
      )}
      {missed.length < weighed.ignored.length && <p>{text.explored}</p>}
      {missed.map(describe).map((hint) => (
        <p key={hint} className={styles.ignored}>
          <Icon name="alert" />
          <span>
            {onBoard(weighed.board)}
            {hint}
          </span>
        </p>
      ))}
    </li>
  );
}
