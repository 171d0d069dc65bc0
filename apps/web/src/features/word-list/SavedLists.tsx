import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useWordListTexts } from '../../texts/word-list';
import { Button, IconButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Empty } from '../../ui/feedback/states';
import { openList } from './draft';
import { forgetList, savedLists, shelveList, type SavedList } from './saved-lists';
import styles from './word-list.module.css';

/** The lists that this browser keeps, to open or delete. */
export function SavedLists() {
  const text = useWordListTexts();
  const lists = useStore(savedLists);
  const [deleted, setDeleted] = useState<SavedList | null>(null);

  function undo(list: SavedList) {
    shelveList(list);
    setDeleted(null);
  }

  return (
    <>
      {lists.length === 0 ? (
        <Empty title={text.noLists}>{text.noListsHint}</Empty>
      ) : (
        <ul className={styles.saved} aria-label={text.ways.saved}>
          {lists.map((list) => (
            <li key={list.name}>
              <div>
                <bdi>{list.name}</bdi>
                <small>{text.words(list.entries.length)}</small>
              </div>
              <Button
                size="small"
                aria-label={`${text.open} ${list.name}`}
                onClick={() => openList(list)}
              >
                {text.open}
              </Button>
              <IconButton
                icon="close"
                label={text.deleteList(list.name)}
                onClick={() => {
                  forgetList(list.name);
                  setDeleted(list);
                }}
              />
            </li>
          ))}
        </ul>
      )}
      {deleted && (
        <Notice
          action={
            <Button size="small" onClick={() => undo(deleted)}>
              {text.undo}
            </Button>
          }
        >
          {text.deleted(deleted.name)}
        </Notice>
      )}
    </>
  );
}
