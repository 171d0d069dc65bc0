import type { SkippedLine } from '@letreiro/core';
import { useId } from 'react';
import { flushSync } from 'react-dom';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { editDraft, type ListDraft } from './draft';
import { toRow } from './entries';
import { focusLastWord } from './EntryTable';
import styles from './word-list.module.css';

const MOST_SHOWN = 100;

/** Each line that was left out, with the reason and a way to bring it into the list. */
export function SkippedLines({ draft: { entries, skipped, moreSkipped } }: { draft: ListDraft }) {
  const text = useWordListTexts();
  const id = useId();
  if (skipped.length === 0) return null;
  const unlisted = moreSkipped + Math.max(0, skipped.length - MOST_SHOWN);

  function mend(line: SkippedLine) {
    const rest = skipped.filter((other) => other !== line);
    flushSync(() => editDraft({ entries: [...entries, toRow(line)], skipped: rest }));
    focusLastWord();
  }

  return (
    <section className={styles.skipped} aria-labelledby={id}>
      <div className={styles.heading}>
        <h2 id={id}>{text.leftOut(skipped.length + moreSkipped)}</h2>
        <Button size="small" onClick={() => editDraft({ skipped: [], moreSkipped: 0 })}>
          {text.dismiss}
        </Button>
      </div>
      <ul aria-labelledby={id}>
        {skipped.slice(0, MOST_SHOWN).map((line, index) => (
          <li key={index}>
            <div>
              <bdi>{line.text}</bdi>
              <small>
                {line.reason !== 'other-sheet' && `${text.line(line.line)}: `}
                {text.reasons[line.reason]}
              </small>
            </div>
            {line.reason !== 'other-sheet' && (
              <Button size="small" aria-label={text.mendLine(line.line)} onClick={() => mend(line)}>
                {text.mend}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p>{text.andMore(unlisted)}</p>}
    </section>
  );
}
