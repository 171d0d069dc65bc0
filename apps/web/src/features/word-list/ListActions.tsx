import { LIMITS } from '@letreiro/core';
import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/Field';
import { saveFile } from '../../ui/sharing/save-file';
import { toCsv } from './csv';
import { editDraft, openList, type ListDraft } from './draft';
import { filledEntries } from './entries';
import { ListLinks } from './ListLinks';
import { haveSameWords, nameOf, savedLists, saveList } from './saved-lists';
import { ShareList } from './ShareList';
import styles from './word-list.module.css';

/** Names the list in the editor, keeps, exports or shares it, or puts it aside for a new one. */
export function ListActions({ draft }: { draft: ListDraft }) {
  const text = useWordListTexts();
  const name = nameOf(draft);
  const namesake = useStore(savedLists).find((list) => list.name === name);
  const isSaved = namesake !== undefined && haveSameWords(namesake.entries, draft.entries);
  const [sharing, setSharing] = useState<ListDraft | null>(null);

  const download = () =>
    saveFile(
      `${name}.csv`,
      toCsv(filledEntries(draft.entries), [text.word, text.clue, text.picture]),
    );

  return (
    <div className={styles.keeping}>
      <Field
        label={text.listName}
        placeholder={name}
        maxLength={LIMITS.labelLength}
        value={draft.name}
        onChange={(event) => editDraft({ name: event.target.value })}
      />
      <div className={styles.actions}>
        <Button icon="check" busy={isSaved || !name} onClick={() => saveList(draft)}>
          {isSaved ? text.saved : namesake ? text.replace : text.save}
        </Button>
        <Button icon="download" onClick={download}>
          {text.export}
        </Button>
        <Button icon="share" onClick={() => setSharing(draft)}>
          {text.share}
        </Button>
        <Button variant="quiet" onClick={() => openList({ name: '', entries: [] })}>
          {text.newList}
        </Button>
      </div>
      <Dialog open={sharing !== null} title={text.share} onClose={() => setSharing(null)}>
        {sharing && <ShareList list={sharing} />}
        <ListLinks />
      </Dialog>
    </div>
  );
}
