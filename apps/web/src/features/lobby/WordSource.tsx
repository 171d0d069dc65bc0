import { hasOwnPace, LIMITS, type PublicSettings, type SettingsInput } from '@letreiro/core';
import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useLobbyTexts } from '../../texts/lobby';
import { Button } from '../../ui/controls/Button';
import { Segmented } from '../../ui/controls/Segmented';
import { ActionBar } from '../../ui/frame/ActionBar';
import { partOfPack } from '../settings/changes';
import { listDraft } from '../word-list/draft';
import { filledEntries, problemsOf } from '../word-list/entries';
import { isInDoubt, useLastRead } from '../word-list/last-read';
import { PackPicker } from '../word-list/PackPicker';
import { WordListEditor } from '../word-list/WordListEditor';

const SOURCES = ['dictionary', 'pack', 'list'] as const;

interface Props {
  settings: PublicSettings;
  /** Whether the chooser may bring words of their own. */
  takesList: boolean;
  onChoose: (change: SettingsInput) => void;
}

/** Where a room's answers come from: the dictionary, a pack, or the host's own list. */
export function WordSource({ settings, takesList, onChoose }: Props) {
  const { language, mode, wordCount, pack: inUse } = settings;
  const text = useLobbyTexts().words;
  const [source, setSource] = useState<(typeof SOURCES)[number]>(
    takesList && wordCount > 0 && !inUse ? 'list' : 'pack',
  );
  const [pack, setPack] = useState(inUse?.id ?? null);
  const { entries } = useStore(listDraft);
  const words = filledEntries(entries);
  const read = useLastRead();
  const isPlayable =
    words.length > 0 && !isInDoubt(read) && !problemsOf(entries, language).some(Boolean);
  const change = {
    dictionary: {
      words: null,
      pack: null,
      cipher: false,
      ...(hasOwnPace(mode) && { rounds: LIMITS.rounds }),
    },
    pack: pack === null ? null : { pack, words: null, ...partOfPack(settings) },
    list: isPlayable ? { words, pack: null } : null,
  }[source];
  return (
    <>
      <Segmented
        label={text.words}
        hint={text.hints[source]}
        value={source}
        options={SOURCES.filter((value) => takesList || value !== 'list').map((value) => ({
          value,
          label: text.sources[value],
        }))}
        onChange={setSource}
      />
      {source === 'pack' && <PackPicker language={language} value={pack} onChange={setPack} />}
      {source === 'list' && <WordListEditor language={language} />}
      <ActionBar>
        <Button
          variant="primary"
          disabled={!change}
          onClick={change ? () => onChoose(change) : undefined}
        >
          {text.use}
        </Button>
      </ActionBar>
    </>
  );
}
