import type { SharedList } from '@letreiro/core';
import { DeskNotice } from '../../features/desk/DeskNotice';
import { openList } from '../../features/word-list/draft';
import {
  haveSameWords,
  nameOf,
  savedLists,
  shelveList,
} from '../../features/word-list/saved-lists';
import { planStore } from '../../features/lesson/plan';
import { useRefusalText } from '../../connection/useRefusalText';
import { useBrowserValue } from '../../platform/location';
import { useStore } from '../../platform/store';
import { useFetched } from '../../platform/useFetched';
import { useDeskTexts } from '../../texts/desk';
import { Button } from '../../ui/controls/Button';
import { ErrorState, Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import styles from './shared-list.module.css';

function ListToCopy({ id }: { id: string }) {
  const text = useDeskTexts().shared;
  const explain = useRefusalText();
  const list = useFetched<SharedList>(`shared-lists/${encodeURIComponent(id)}`);
  const saved = useStore(savedLists);
  if (!list) return <Loading />;
  if (!list.ok) {
    const reason = list.error.code === 'not-found' ? text.askAgain : explain(list.error);
    return <ErrorState title={text.notOpened}>{reason}</ErrorState>;
  }
  const isCopied = saved.some(({ entries }) => haveSameWords(entries, list.entries));

  function teach(shared: SharedList) {
    shelveList(shared);
    openList(shared);
    planStore.update((plan) => ({ ...plan, source: 'own' }));
    location.assign('/classroom');
  }

  return (
    <>
      <h1 className={styles.name} translate="no">
        {nameOf(list)}
      </h1>
      <p>{text.about(list.entries.length)}</p>
      <div className={styles.actions}>
        <Button
          variant="primary"
          icon={isCopied ? 'check' : 'copy'}
          busy={isCopied}
          onClick={() => shelveList(list)}
        >
          {isCopied ? text.copied : text.copy}
        </Button>
        <Button icon="play" onClick={() => teach(list)}>
          {text.teach}
        </Button>
      </div>
      <DeskNotice />
      <Card>
        <ol className={styles.words} translate="no">
          {list.entries.map(({ word, clue }, at) => (
            <li key={at}>
              <strong translate="no">{word}</strong> <bdi>{clue}</bdi>
            </li>
          ))}
        </ol>
      </Card>
    </>
  );
}

/** A colleague's word list, to read and to copy. */
export function SharedListScreen() {
  const id = useBrowserValue(() => new URLSearchParams(location.search).get('id') ?? '', null);
  return <PageFrame>{id === null ? <Loading /> : <ListToCopy id={id} />}</PageFrame>;
}
