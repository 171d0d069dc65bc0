import type { Language, WordListEntry } from '@letreiro/core';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { spliced } from '../../platform/spliced';
import { useWordListTexts } from '../../texts/word-list';
import { Button, IconButton } from '../../ui/controls/Button';
import { editDraft } from './draft';
import { filledEntries, problemsOf } from './entries';
import { PicturePicker } from './PicturePicker';
import styles from './word-list.module.css';

/** Takes the teacher to the top of the list. */
export const focusList = (): void =>
  document.querySelector<HTMLElement>('[data-list-heading]')?.focus();

/** Takes the teacher to the row that has just been added. */
export const focusLastWord = (): void =>
  document.querySelector<HTMLElement>(`.${styles.entries} li:last-child input`)?.focus();

/** Takes the teacher to the first row that cannot be played. */
export const focusFirstProblem = (): void =>
  document.querySelector<HTMLElement>(`.${styles.entries} [aria-invalid='true']`)?.focus();

/** The list as it will be played, every word and clue open to change. */
export function EntryTable({
  entries,
  language,
}: {
  entries: WordListEntry[];
  language: Language;
}) {
  const text = useWordListTexts();
  const id = useId();
  const [removed, setRemoved] = useState<{ entry: WordListEntry; index: number } | null>(null);
  const problems = problemsOf(entries, language);

  function addRow() {
    flushSync(() => editDraft({ entries: [...entries, { word: '' }] }));
    focusLastWord();
  }

  return (
    <section className={styles.stack} aria-labelledby={id}>
      <h2 id={id} tabIndex={-1} data-list-heading>
        {text.wordsInList(filledEntries(entries).length)}
      </h2>
      <ol className={styles.entries}>
        {entries.map((entry, index) => {
          const problem = problems[index];
          const cell = (part: 'word' | 'clue') => {
            const invalid = Boolean(problem) && (problem === 'clue-too-long') === (part === 'clue');
            return (
              <input
                data-part={part}
                lang={language}
                autoComplete="off"
                aria-label={`${text[part]} ${index + 1}`}
                aria-invalid={invalid}
                aria-describedby={invalid ? `${id}${index}` : undefined}
                placeholder={part === 'clue' ? text.optionalClue : text.word}
                value={entry[part] ?? ''}
                onChange={({ target }) =>
                  editDraft({
                    entries: spliced(entries, index, 1, { ...entry, [part]: target.value }),
                  })
                }
              />
            );
          };
          return (
            <li key={index}>
              <span aria-hidden>{index + 1}</span>
              {cell('word')}
              {cell('clue')}
              <PicturePicker
                word={entry.word}
                value={entry.picture}
                language={language}
                onChange={(picture) =>
                  editDraft({ entries: spliced(entries, index, 1, { ...entry, picture }) })
                }
              />
              <IconButton
                icon="close"
                label={text.removeWord(entry.word || String(index + 1))}
                onClick={() => {
                  setRemoved({ entry, index });
                  editDraft({ entries: spliced(entries, index, 1) });
                }}
              />
              {problem && <p id={`${id}${index}`}>{text.reasons[problem]}</p>}
            </li>
          );
        })}
      </ol>
      <div className={styles.actions}>
        <Button size="small" icon="plus" onClick={addRow}>
          {text.addRow}
        </Button>
        {removed?.entry.word && (
          <Button
            size="small"
            variant="quiet"
            icon="back"
            onClick={() => {
              editDraft({ entries: spliced(entries, removed.index, 0, removed.entry) });
              setRemoved(null);
            }}
          >
            {text.bringBack(removed.entry.word)}
          </Button>
        )}
      </div>
    </section>
  );
}
