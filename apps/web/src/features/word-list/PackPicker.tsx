import { request } from '@letreiro/client';
import type { Language, ListedWord, Outcome } from '@letreiro/core';
import type { PackListing, PackPurpose } from '@letreiro/core/packs';
import { useEffect, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCommonTexts } from '../../texts/common';
import { usePackTexts } from '../../texts/packs';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { PackFinder, usePackNote } from '../packs/PackFinder';
import { openList } from './draft';
import { focusList } from './EntryTable';
import styles from './word-list.module.css';

interface Props {
  language: Language;
  value: string | null;
  /** The packs that suit it come first. */
  purpose?: PackPurpose;
  onChange: (pack: string) => void;
  /** Offers a copy to edit, and is called once that is in the editor. Not for a host who plays. */
  onCopy?: () => void;
}

/** The server's packs in one language, by title and story. */
export function PackPicker({ language, value, purpose = 'competition', onChange, onCopy }: Props) {
  const text = useWordListTexts();
  const common = useCommonTexts();
  const noteOf = usePackNote();
  const group = useId();
  const [reply, setReply] = useState<Outcome<{ packs: PackListing[] }> | null>(null);
  useEffect(() => {
    if (!reply) void request<{ packs: PackListing[] }>(location.origin, 'packs').then(setReply);
  }, [reply]);

  if (!reply) return <Loading />;
  if (!reply.ok) {
    const retry = <Button onClick={() => setReply(null)}>{common.room.retry}</Button>;
    return (
      <Notice tone="error" action={retry}>
        {text.noPacks}
      </Notice>
    );
  }
  const packs = reply.packs.filter((pack) => pack.language === language);
  const chosen = packs.find(({ id }) => id === value);
  return (
    <>
      <PackFinder key={language} packs={packs} purpose={purpose} chosen={value}>
        {(shown) => (
          <div className={styles.packs} role="radiogroup" aria-label={text.packs}>
            {shown.map((pack) => (
              <label key={pack.id}>
                <input
                  type="radio"
                  name={group}
                  checked={pack === chosen}
                  onChange={() => onChange(pack.id)}
                />
                <strong lang={pack.clueLanguage}>{pack.title}</strong>
                <small>{noteOf(pack)}</small>
                {pack === chosen && <span lang={pack.clueLanguage}>{pack.story}</span>}
              </label>
            ))}
          </div>
        )}
      </PackFinder>
      {chosen && onCopy && <CopyPack key={chosen.id} pack={chosen} onCopy={onCopy} />}
    </>
  );
}

function CopyPack({ pack, onCopy }: { pack: PackListing; onCopy: () => void }) {
  const text = usePackTexts();
  const [state, setState] = useState<'idle' | 'asking' | 'failed'>('idle');
  async function copy() {
    setState('asking');
    const route = `packs/${pack.id}/copy`;
    const reply = await request<{ words: ListedWord[] }>(location.origin, route, { body: {} });
    if (!reply.ok) {
      setState('failed');
      return;
    }
    openList({ name: text.copyOf(pack.title), entries: reply.words });
    flushSync(onCopy);
    focusList();
  }
  return (
    <>
      <div>
        <Button disabled={state === 'asking'} onClick={() => void copy()}>
          {text.copy}
        </Button>
      </div>
      {state === 'failed' && <Notice tone="error">{text.copyFailed}</Notice>}
    </>
  );
}
