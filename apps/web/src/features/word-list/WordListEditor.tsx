import { LIMITS, type Language } from '@letreiro/core';
import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useWordListTexts } from '../../texts/word-list';
import { Segmented } from '../../ui/controls/Segmented';
import { Notice } from '../../ui/feedback/Notice';
import { DeskNotice } from '../desk/DeskNotice';
import { AddWords } from './AddWords';
import { listDraft } from './draft';
import { EntryTable } from './EntryTable';
import { FromText } from './FromText';
import { HowItWasRead } from './HowItWasRead';
import { useLastRead } from './last-read';
import { ListActions } from './ListActions';
import { SavedLists } from './SavedLists';
import { SkippedLines } from './SkippedLines';
import styles from './word-list.module.css';

const WAYS = ['type', 'text', 'saved'] as const;

interface Props {
  language: Language;
  /** False on a page that has the desk's notice already. */
  offersDesk?: boolean;
}

/** Edits `listDraft`: the ways to bring words in, then what was understood of them. */
export function WordListEditor({ language, offersDesk = true }: Props) {
  const text = useWordListTexts();
  const draft = useStore(listDraft);
  const read = useLastRead();
  const [way, setWay] = useState<(typeof WAYS)[number]>('type');
  return (
    <div className={styles.stack}>
      <Segmented
        label={text.way}
        value={way}
        options={WAYS.map((value) => ({ value, label: text.ways[value] }))}
        onChange={setWay}
      />
      {way === 'type' && <AddWords draft={draft} language={language} />}
      {way === 'text' && <FromText key={language} draft={draft} language={language} />}
      {way === 'saved' && <SavedLists />}
      {read && <HowItWasRead read={read} language={language} />}
      <SkippedLines draft={draft} />
      {draft.entries.length > 0 && (
        <>
          {draft.entries.length > LIMITS.rounds && (
            <Notice>{text.moreThanRounds(LIMITS.rounds)}</Notice>
          )}
          <EntryTable key={draft.serial} entries={draft.entries} language={language} />
          <ListActions draft={draft} />
        </>
      )}
      {offersDesk && <DeskNotice />}
    </div>
  );
}
