import type { Language, TextWords, WordListEntry } from '@letreiro/core';
import { useState } from 'react';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { TextArea } from '../../ui/controls/Field';
import { editDraft, type ListDraft } from './draft';
import { listKey, withEntries } from './entries';
import { findWords, type Reading } from './reading';
import { useFailureText } from './useFailureText';
import styles from './word-list.module.css';

const WORDS_AT_A_TIME = 60;

/** A passage's words as tick boxes. A tick puts the word in the list at once. */
export function FromText({ draft, language }: { draft: ListDraft; language: Language }) {
  const text = useWordListTexts();
  const explain = useFailureText();
  const [busy, setBusy] = useState(false);
  const [found, setFound] = useState<Reading<TextWords> | null>(null);
  const [shown, setShown] = useState(WORDS_AT_A_TIME);
  const keyOf = (word: string) => listKey(word, language);
  const listed = new Set(draft.entries.map(({ word }) => keyOf(word)));

  async function find() {
    setBusy(true);
    setFound(await findWords(draft.passage, language));
    setShown(WORDS_AT_A_TIME);
    setBusy(false);
  }

  function tick(word: string, ticked: boolean) {
    const isIt = (entry: WordListEntry) => keyOf(entry.word) === keyOf(word);
    const { entries, unticked } = draft;
    const others = unticked.filter((entry) => !isIt(entry));
    editDraft(
      ticked
        ? {
            entries: withEntries(entries, [unticked.find(isIt) ?? { word }], language),
            unticked: others,
          }
        : {
            entries: entries.filter((entry) => !isIt(entry)),
            unticked: [...others, ...entries.filter(isIt)],
          },
    );
  }

  return (
    <>
      <TextArea
        label={text.passage}
        hint={text.passageHint}
        error={found?.ok === false && explain(found.error)}
        rows={5}
        value={draft.passage}
        onChange={(event) => editDraft({ passage: event.target.value })}
      />
      <div className={styles.actions}>
        <Button busy={busy} onClick={() => void find()}>
          {text.findWords}
        </Button>
      </div>
      {found?.ok && (
        <fieldset className={styles.ticks}>
          <legend>{text.tickWords}</legend>
          {found.words.slice(0, shown).map(({ word, count }) => (
            <label key={word}>
              <input
                type="checkbox"
                checked={listed.has(keyOf(word))}
                onChange={(event) => tick(word, event.target.checked)}
              />
              {word} <small>{count}×</small>
            </label>
          ))}
          {found.words.length > shown && (
            <Button size="small" onClick={() => setShown(shown + WORDS_AT_A_TIME)}>
              {text.showMore(found.words.length - shown)}
            </Button>
          )}
        </fieldset>
      )}
    </>
  );
}
