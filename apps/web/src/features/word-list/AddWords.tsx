import type { Language, ParsedWordList } from '@letreiro/core';
import { useState } from 'react';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { TextArea } from '../../ui/controls/Field';
import { FileButton } from '../../ui/controls/FileButton';
import { Notice } from '../../ui/feedback/Notice';
import { announce } from '../../ui/toasts/toast';
import { editDraft, type ListDraft } from './draft';
import { addFile, addTyped, LIST_FILES, type Reading, type ReadingFailure } from './reading';
import { useFailureText } from './useFailureText';
import styles from './word-list.module.css';

/** Whether the box is on the screen. Text that was left in it counts only then. */
export const isBoxShown = (): boolean =>
  document.querySelector('[data-paste-box]')?.closest('details:not([open])') === null;

/** A box to type or paste in, and a file to choose or drop. */
export function AddWords({ draft, language }: { draft: ListDraft; language: Language }) {
  const text = useWordListTexts();
  const explain = useFailureText();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ReadingFailure | null>(null);

  async function follow(reading: Promise<Reading<ParsedWordList>>) {
    setBusy(true);
    setFailure(null);
    const list = await reading;
    setBusy(false);
    if (list.ok) announce(text.wordsRead(list.entries.length));
    else setFailure(list.error);
  }

  return (
    <div
      className={styles.stack}
      onDragOver={(event) => {
        if (event.dataTransfer.types.includes('Files')) event.preventDefault();
      }}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        void follow(addFile(file, language));
      }}
    >
      <TextArea
        data-paste-box
        label={text.typeHere}
        hint={text.typeHint}
        placeholder={text.example}
        rows={draft.entries.length > 0 ? 2 : 4}
        value={draft.typed}
        onChange={(event) => editDraft({ typed: event.target.value, typedFor: draft.serial })}
      />
      <div className={styles.actions}>
        <Button icon="plus" busy={busy} onClick={() => void follow(addTyped(language))}>
          {text.add}
        </Button>
        <FileButton
          accept={LIST_FILES}
          busy={busy}
          onFile={(file) => void follow(addFile(file, language))}
        >
          {text.upload}
        </FileButton>
        <small role="status">{busy ? text.reading : text.fileKinds}</small>
      </div>
      {failure && <Notice tone="error">{explain(failure)}</Notice>}
    </div>
  );
}
