import type { Doubt, Language, ListReading } from '@letreiro/core';
import { useId, useState } from 'react';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { announce } from '../../ui/toasts/toast';
import { setLastRead, type LastRead } from './last-read';
import { readAgain, undoRead, type ReadingFailure } from './reading';
import { ReadingChoices, swapped, textOn } from './ReadingChoices';
import { useFailureText } from './useFailureText';
import styles from './word-list.module.css';

/** Takes the teacher to what has just been read. */
export const focusReading = (): void =>
  document.querySelector<HTMLElement>(`.${styles.reading}`)?.focus();

/** What was made of the latest file or paste: the reader's doubts, and its choices to change. */
export function HowItWasRead({ read, language }: { read: LastRead; language: Language }) {
  const text = useWordListTexts();
  const explain = useFailureText();
  const id = useId();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ReadingFailure | null>(null);
  const { list, chosen } = read;
  const { reading, grid, doubts } = list;
  if (!reading || !grid) return null;
  const headers = list.skipped.filter(({ reason }) => reason === 'header');

  async function choose(choices: Partial<ListReading>) {
    setBusy(true);
    const again = await readAgain(read, choices, language);
    setBusy(false);
    setFailure(again.ok ? null : again.error);
    if (again.ok) announce(text.wordsRead(again.entries.length));
  }

  function settle(doubt: Doubt) {
    setLastRead({ ...read, list: { ...list, doubts: doubts.filter((other) => other !== doubt) } });
    focusReading();
  }

  function readOtherwise({ code, instead }: Doubt) {
    void choose(
      code === 'sheet' ? { ...instead } : { ...chosen, sheet: reading?.sheet, ...instead },
    );
    focusReading();
  }

  const subjectOf = ({ code, line }: Doubt): string => {
    if (code === 'sheet') return grid.sheets[reading.sheet - 1] ?? '';
    if (code === 'code-page') return String(line);
    if (code === 'first-row') return textOn(grid, line);
    if (code === 'clue-column') return list.entries[0]?.clue ?? '';
    return list.entries
      .slice(0, 3)
      .map(({ word }) => word)
      .join(', ');
  };
  const questionOf = (doubt: Doubt) =>
    doubt.code === 'first-row' && doubt.line === reading.firstRow
      ? text.doubts.kept
      : text.doubts[doubt.code];

  return (
    <section className={styles.reading} aria-labelledby={id} aria-busy={busy} tabIndex={-1}>
      <div className={styles.heading}>
        <h2 id={id}>{text.wordsRead(list.entries.length)}</h2>
        <div className={styles.actions}>
          {reading.clueColumn > 0 && (
            <Button size="small" busy={busy} onClick={() => void choose(swapped(reading))}>
              {text.swap}
            </Button>
          )}
          <Button
            size="small"
            variant="quiet"
            icon="back"
            busy={busy}
            onClick={() => void undoRead(read, language)}
          >
            {text.undo}
          </Button>
        </div>
      </div>
      {doubts.map((doubt) => (
        <Notice key={doubt.code} tone="warning">
          <p>{questionOf(doubt)(subjectOf(doubt))}</p>
          <div className={styles.actions}>
            <Button size="small" busy={busy} onClick={() => settle(doubt)}>
              {doubt.instead ? text.isRight : text.checked}
            </Button>
            {doubt.instead && (
              <Button size="small" busy={busy} onClick={() => readOtherwise(doubt)}>
                {text.readOtherwise}
              </Button>
            )}
          </div>
        </Notice>
      ))}
      {headers.length > 0 && (
        <small>
          {text.reasons.header}{' '}
          <bdi>
            {headers
              .slice(0, 6)
              .map((line) => line.text)
              .join(' · ')}
          </bdi>
        </small>
      )}
      <details>
        <summary>{text.changeReading}</summary>
        <ReadingChoices
          {...{ reading, grid, chosen }}
          onChoose={(choices) => void choose(choices)}
        />
      </details>
      {failure && <Notice tone="error">{explain(failure)}</Notice>}
    </section>
  );
}
